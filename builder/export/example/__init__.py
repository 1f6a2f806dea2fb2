"""The worked example: one round that bots really played, retold."""

from builder.blocks import Compiled
from builder.export.example.swap import SwapStory
from builder.export.example.tricks import TrickStory
from builder.export.page import Heading, Paragraph, Part
from builder.export.sample_matches import SampleMatches

_STORIES = {"swap": SwapStory, "tricks": TrickStory}


def worked_example(compiled: Compiled, samples: SampleMatches) -> list[Part]:
    stories = [_STORIES[compiled.rules.table.id](compiled, each) for each in samples.first_rounds]
    story = min(stories, key=lambda each: each.awkwardness)
    house_rules = not all(sentence.simulated for sentence in compiled.sentences)
    source = f"Bots played this {story.words.round} by the rules above"
    source += ", without the house rules" * house_rules
    return [
        Heading(f"An example {story.words.round}"),
        *story.parts(),
        Paragraph(f"{source}. The playing time is estimated from their matches.", "small"),
    ]
