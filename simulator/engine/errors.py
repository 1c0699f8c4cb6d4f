"""The one kind of error that users are meant to see."""


class InputError(ValueError):
    """Something the user gave is wrong. `place` says where, such as "model.layers"."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(f"{place}: {cause}" if place else cause)
        self.cause = cause
        self.place = place
