"""How long work says where it is, and learns that nobody wants it any more."""


class Cancelled(Exception):
    """The answer is no longer wanted."""


class Progress:
    """Shared by one piece of work and whoever watches it from another thread."""

    def __init__(self) -> None:
        self.done: float | None = None
        self.cancelled = False

    def step(self, done: float | None = None) -> None:
        """Record the share of the work done, if it is known. Raises Cancelled once cancelled."""
        if self.cancelled:
            raise Cancelled
        if done is not None:
            self.done = done

    def cancel(self) -> None:
        self.cancelled = True


class Quiet(Progress):
    """For a step that can be cancelled, but whose share done is not that of the whole work."""

    def __init__(self, whole: Progress) -> None:
        super().__init__()
        self._whole = whole

    def step(self, done: float | None = None) -> None:
        self._whole.step()


UNWATCHED = Progress()
