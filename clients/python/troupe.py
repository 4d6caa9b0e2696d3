"""A client for Troupe's protocol. It needs Python 3.8 or later, and nothing else.

A tuple of three numbers is a vector, a list is a list, a dict is a table, and Fact("at", "gate") is at(gate).
The manual's pages outside.md and protocol.md have the rest.
"""

import itertools
import json
import os
import socket
import time

VERSION = 1


class Error(Exception):
    """The play has refused something, or the connection to it has been lost."""


class Over(Error):
    """The play has ended."""


class Fact:
    """A relation, such as Fact("at", "thief", "gate")."""

    def __init__(self, name, *args):
        self.name, self.args = name, args

    def __eq__(self, other):
        return isinstance(other, Fact) and (self.name, self.args) == (other.name, other.args)

    def __repr__(self):
        return "%s(%s)" % (self.name, ", ".join(map(str, self.args))) if self.args else self.name


def _encode(value):
    if isinstance(value, Fact):
        return {"relation": value.name, "args": _encode(list(value.args))}
    if isinstance(value, tuple):
        return {"vector": list(value)}
    if isinstance(value, list):
        return [_encode(item) for item in value]
    if isinstance(value, dict):
        return {"table": {key: _encode(item) for key, item in value.items()}}
    return value


def _decode(value):
    if isinstance(value, list):
        return [_decode(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "relation" in value:
        return Fact(value["relation"], *_decode(value["args"]))
    if "vector" in value:
        return tuple(value["vector"])
    return {key: _decode(item) for key, item in value["table"].items()}


def _learn(things, message):
    """Brings a dict of things, by name, up to date."""
    for thing in message.get("things", []):
        known = things.get(thing["name"], {})
        thing = {**{key: known[key] for key in ("kind", "classes", "size", "like", "maker") if key in known}, **thing}
        thing["position"] = tuple(thing["position"])
        thing["attributes"] = {key: _decode(item) for key, item in thing.get("attributes", {}).items()}
        things[thing["name"]] = thing
    return things


class _Connection:
    def __init__(self, address, token, patience, **hello):
        token = token or os.environ.get("TROUPE_TOKEN")
        if not token:
            raise Error("give the play's token, or put it in the environment variable TROUPE_TOKEN")
        host, _, port = str(address).rpartition(":")
        until = time.monotonic() + patience
        while True:
            try:
                self._socket = socket.create_connection((host.strip("[]") or "127.0.0.1", int(port)))
                break
            except OSError as failure:
                if time.monotonic() > until:
                    raise Error("no play listens at %s: %s" % (address, failure)) from None
                time.sleep(0.1)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._lines = self._socket.makefile("rb")
        self._ids = itertools.count(1)
        self._send(type="hello", version=VERSION, token=token, **hello)
        self.welcome = self._receive()

    def _send(self, **message):
        try:
            self._socket.sendall(json.dumps(message, allow_nan=False).encode() + b"\n")
        except OSError:
            pass  # the next line, or the lack of one, says why

    def _receive(self):
        try:
            line = self._lines.readline()
        except OSError:
            line = b""
        if not line:
            raise Error("the connection to the play has been lost")
        message = json.loads(line)
        if message["type"] == "error":
            raise Error(message["text"])
        if message["type"] == "end":
            raise Over(message.get("text", ""))
        return message

    def close(self):
        self._lines.close()
        self._socket.close()

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        self.close()
        return kind is Over  # the end of the play is no failure


class Action:
    """Something that a mind has asked for. Its status is None until it has ended."""

    def __init__(self, number):
        self.id, self.status = number, None


class Mind(_Connection):
    """The mind of one remote character. What it orders is sent at the next call of next, or of wait."""

    def __init__(self, who, address=7410, token=None, patience=30):
        super().__init__(address, token, patience, role="mind", who=who)
        self.who, self._actions = who, {}
        self._take(self.welcome)

    def _take(self, message):
        if message["type"] == "welcome":  # again, after a change of scene, an edit or a rewind
            for action in self._actions.values():
                action.status = "superseded"
            self.welcome, self.things, self._actions = message, {}, {}
        self.message, self.time, self._orders = message, message["time"], []
        _learn(self.things, message)
        self.in_view = message.get("in_view", [])
        self.heard = [(each["from"], _decode(each["value"])) for each in message.get("heard", [])]
        refusals = []
        for ending in message.get("exits", []):
            self._actions.pop(ending["id"], Action(0)).status = ending["status"]
            if ending["status"] == "refused":
                refusals.append(ending["text"])
        if refusals:
            raise Error("; ".join(refusals))

    @property
    def body(self):
        """The character itself, as one of its things."""
        return self.things[self.who]

    def order(self, **order):
        """Gives any order of the protocol."""
        self._orders.append(order)

    def _ask(self, **order):
        action = Action(next(self._ids))
        self._actions[action.id] = action
        self.order(id=action.id, **order)
        return action

    def do(self, name, *args):
        """Begins a built-in action or command, such as do("walk_to", "gate"). No argument is ever read as script."""
        return self._ask(type="do", name=name, args=_encode(list(args)))

    def run(self, line):
        """Begins a line of script, which can call the character's own tasks."""
        return self._ask(type="run", text=line)

    def cancel(self, action):
        if action.status is None:
            self.order(type="cancel", id=action.id)

    def set(self, name, value, who=""):
        """Sets an attribute: the character's own, unless it is told whose."""
        self.order(type="set", who=who, name=name, value=_encode(value))

    def next(self):
        """Sends the orders, and waits for the next tick."""
        self._send(type="orders", turn=self.message["turn"], orders=self._orders)
        self._orders = []
        self._take(self._receive())

    def wait(self, action, unless=lambda: False):
        """Lets ticks pass until an action ends, and returns its status. If unless comes true first, it is cancelled."""
        while action.status is None:
            if unless():
                self.cancel(action)
            self.next()
        return action.status


class Controller(_Connection):
    """Has the powers of the editor's console, and steps a play."""

    def __init__(self, address=7410, token=None, patience=30):
        super().__init__(address, token, patience, role="controller")
        self.time = self.welcome["time"]

    def request(self, **request):
        """Sends any request of the protocol, and returns its answer."""
        self._send(id=next(self._ids), **request)
        answer = self._receive()
        self.time = answer["time"]
        return answer

    def run(self, line, who="world"):
        """Has a line of script begin in the next tick."""
        self.request(type="run", who=who, text=line)

    def ask(self, line, who="world"):
        """Returns a value, or a condition's solutions, as the console would print them."""
        return self.request(type="ask", who=who, text=line)["answers"]

    def put(self, who, position, facing=0):
        self.request(type="input", input={"kind": "put", "who": who, "position": list(position), "facing": facing})

    def step(self, ticks=1):
        """Plays so many ticks, of which a second has 30, and returns their events."""
        return self.request(type="step", ticks=ticks).get("events", [])

    def things(self):
        """Returns everything as it truly is, by name."""
        return _learn({}, self.request(type="state"))

    def quit(self):
        self.request(type="quit")


class Bus(_Connection):
    """Listens to the animation bus. Going through it gives each motion, by which things has then been moved."""

    def __init__(self, address=7410, token=None, patience=30, clock=0):
        super().__init__(address, token, patience, role="bus", clock=clock)
        self.things = _learn({}, self.welcome)

    def __iter__(self):
        while True:
            message = self._receive()
            _learn(self.things, message)
            for motion in message.get("motions", []):
                thing = self.things[motion["who"]]
                thing["position"] = tuple(a + b for a, b in zip(thing["position"], motion["move"]))
                thing["facing"] = (thing["facing"] + motion["turn"]) % 360
                yield motion
