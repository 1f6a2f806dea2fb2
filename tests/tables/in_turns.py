"""A match at a turn table, as a test that plays it move by move reads it."""


class InTurns:
    match = None

    @property
    def asked(self):
        seats = range(self.match.rules.players)
        return next((each for seat in seats if (each := self.match.decision(seat))), None)

    @property
    def legal(self):
        return set(self.asked.options)

    @property
    def winners(self):
        return self.match.result and sorted(self.match.result.winners)

    @property
    def scores(self):
        return self.match.standings.scores

    def events(self, type_):
        return [event for event in self.match.events if event.type == type_]
