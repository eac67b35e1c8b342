"""An agent's bad action is none of these: it costs a step, and comes back in the observation."""


class Error(RuntimeError):
    """The base of this package's errors."""


class EnvironmentFault(Error):
    """The environment or the model's server failed. The episode is void, and is not the agent's failure."""


class Overflow(Error):
    """A policy raises this when a request does not fit the model's context. It fails that one episode."""


class InvalidRequest(Error, ValueError):
    """A bad setting, token or step, which trying again would not mend."""


class ResetWarning(UserWarning):
    """A reset ignored a key, or could not do all that was asked."""
