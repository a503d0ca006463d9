"""A local Telegram, for the demo, the tests and the benchmarks.

It refuses what the real one refuses, in the same words. Where the real one would quietly drop part of a
request, such as a ninth button in a row, this one refuses it, so that a test notices.
"""

from .calls import Call, Delay, Fault, Upload
from .chat import Chat, Message
from .ephemeral import Ephemeral
from .keyboard import Button
from .limits import Limits, Rate
from .network import Network
from .person import Person
from .server import Telegram
from .taps import Answer

__all__ = [
    "Answer",
    "Button",
    "Call",
    "Chat",
    "Delay",
    "Ephemeral",
    "Fault",
    "Limits",
    "Message",
    "Network",
    "Person",
    "Rate",
    "Telegram",
    "Upload",
]
