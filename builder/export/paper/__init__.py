"""Drawing on sheets of paper, for a PDF and for its preview alike."""
