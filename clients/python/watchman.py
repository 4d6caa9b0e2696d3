"""A mind for the guard of example:guard. He walks his round, and challenges the thief on sight.

    export TROUPE_TOKEN=choose-your-own
    studio run example:guard --listen 7410 --remote guard --lock-step &
    python3 watchman.py 7410
"""

import sys

import troupe

with troupe.Mind("guard", *sys.argv[1:]) as me:

    def sees_thief():
        return "thief" in me.in_view

    while True:
        me.do("think", "All quiet.")
        me.wait(me.do("walk_path", "round"), unless=sees_thief)
        if sees_thief():
            print("%.1f s: the thief is at %.1f, %.1f" % (me.time, *me.things["thief"]["position"][::2]))
            me.do("say", "You there! Stand still!")
            status = me.wait(me.do("walk_to", "thief", 2.5))
            me.wait(me.do("say", "Got you." if status == "completed" else "Gone again."))
            me.wait(me.do("look_around"))
