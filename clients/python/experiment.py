"""Sets up example:guard and steps it, to find from how far the guard notices the thief.

    export TROUPE_TOKEN=choose-your-own
    studio run example:guard --listen 7410 --held &
    python3 experiment.py 7410
"""

import sys

import troupe

with troupe.Controller(*sys.argv[1:]) as play:
    for metres in range(2, 13, 2):
        play.put("guard", (-6, 0, 3.5), facing=90)
        play.put("thief", (-6 + metres, 0, 3.5))
        play.step(2)
        print(metres, "m: sees the thief:", *play.ask("sees(thief)", who="guard"))
    play.run('spawn(barrel_1, (0, 0, 3.5))')
    for event in play.step(5 * 30):
        if event["kind"] in ("mode", "say", "spawn"):
            print("%.1f s: %s, %s: %s" % (event["time"], event["who"], event["kind"], event["text"]))
    play.quit()
