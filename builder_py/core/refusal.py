"""The one error that users see."""


class Refusal(Exception):
    """Something cannot be done as asked. The message names the cause, and nothing has changed."""
