"""What the seats are called. Each has the face of that animal."""

SEAT_NAMES = (
    "Fox", "Bear", "Rabbit", "Cat", "Panda", "Pig", "Lion", "Mouse",
    "Monkey", "Koala", "Dog", "Cow",
)  # fmt: skip
