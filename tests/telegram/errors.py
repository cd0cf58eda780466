"""How the Bot API refuses a call."""


class ApiError(Exception):
    """A refusal. `is_bug` marks those that a correct bot never draws, whatever people do."""

    def __init__(self, status: int, description: str, *, is_bug: bool = False, **parameters: int):
        super().__init__(description)
        self.status = status
        self.description = description
        self.is_bug = is_bug
        self.parameters = parameters

    def wire(self) -> dict:
        body = {"ok": False, "error_code": self.status, "description": self.description}
        return body | ({"parameters": self.parameters} if self.parameters else {})


def bad_request(reason: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def bug(reason: str) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", is_bug=True)


def not_modelled(what: str) -> ApiError:
    """Telegram may well accept this, but ignoring it here would let a test pass on nothing."""
    return bug(f"the stand-in does not model {what}")


def forbidden(reason: str) -> ApiError:
    return ApiError(403, f"Forbidden: {reason}")


def conflict(reason: str) -> ApiError:
    return ApiError(409, f"Conflict: {reason}")


def too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
