"""`winehost doctor`, `devices`, `setup` and `demo`."""

import re
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import numpy as np
import soundfile

from tests.support import best_ears
from tests.turn_taking.test_failing_equipment import NAMED_DEVICES

# An import of piper then finds nothing, as where its extra is not installed.
NO_PIPER = "import sys; sys.modules['piper'] = None"


def finished(party, status, seconds=60):
    party.wait_for(lambda: party.over, "the command to end", seconds)
    assert party.process.wait() == status, party.transcript
    assert "Traceback" not in party.transcript
    return party.transcript


def test_the_doctor_measures_the_echo_and_understands_a_word(start, room, voices):
    room.loop_loudspeaker_into_microphone()
    voices.sound("Chardonnay", 1)
    talk = voices.sound("We drove down to the coast on Friday and the traffic was dreadful all the way there")
    call = voices.sound("Cornelius, Chardonnay", 1)
    party = start("doctor")
    party.wait_for_cue()
    party.say("Chardonnay", guest=1)
    party.wait_for_cue()
    # The talk is faint, since this proves the wiring. test_ears.py has the name over loud talk.
    room.say(np.pad(call, (len(talk) // 3, len(talk)))[: len(talk)] + talk / 30)
    report = finished(party, 0)
    assert '"Cornelius, Chardonnay" was understood' in report
    assert re.search(r"The echo comes after \d+ ms", report)
    assert "Chardonnay was understood" in report
    assert report.endswith("All is ready for the party.")


def test_the_doctor_gives_a_cure_for_each_fault(start, room, tmp_path):
    room.set_devices("pcm.default { type asym capture.pcm { type pulse } }")
    report = finished(start("doctor", "--microphone", "Yeti", env={"WINEHOST_MODELS": str(tmp_path)}), 1)
    faults = [line for line in report.splitlines() if line.startswith("Fault:")]
    cures = ["setup --recognizer whisper", "setup --voice", "Yeti.*--microphone", "--loudspeaker", "Unmute"]
    assert len(faults) == len(cures)
    assert all(map(re.search, cures, faults))
    assert not list(tmp_path.iterdir())


def test_the_doctor_names_a_damaged_voice(start, room, tmp_path):
    room.set_devices("")
    (settings := tmp_path / "rhasspy--piper-voices" / "en_US-john-medium.onnx.json").parent.mkdir()
    settings.write_text("{}")
    report = finished(start("doctor", env={"WINEHOST_MODELS": str(tmp_path)}), 1)
    assert f'Fault: {settings} is damaged. Fetch it again with "winehost setup".' in report


def test_devices_are_listed_by_name(start, room):
    room.set_devices(NAMED_DEVICES)
    room.pactl("load-module", "module-null-sink", "sink_name=garden")
    microphones, loudspeakers = finished(start("devices"), 0).split("Loudspeakers")
    assert "default (default)" in microphones
    assert "Garden" in loudspeakers


def test_setup_proves_the_models_and_reports_a_failed_download(start, tmp_path):
    assert "The voice, en_US-kristin-medium, is ready" in finished(start("setup"), 0, seconds=600)
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as empty_hub:
        Thread(target=empty_hub.serve_forever, daemon=True).start()
        env = {"HF_ENDPOINT": f"http://127.0.0.1:{empty_hub.server_port}"}
        report = finished(start("setup", "--voice", "en_GB-nobody-low", env=env), 2)
        empty_hub.shutdown()
    assert "The download of the settings of the voice en_GB-nobody-low failed" in report


def test_setup_offers_the_best_ears_until_they_are_here(start):
    assert "`winehost setup --best` fetches better ears" in finished(start("setup"), 0, seconds=600)
    for flags in (["--best"], []):
        report = finished(start("setup", *flags, env=best_ears.environment()), 0, seconds=600)
        assert "The recogniser, parakeet, is ready" in report
        assert "fetches better ears" not in report
    assert "--best chooses the recogniser" in finished(start("setup", "--best", "--model", "tiny"), 2)


def test_the_demo_records_both_games_with_no_device_no_piper_and_no_saves(start, room, tmp_path):
    room.set_devices("")
    (tmp_path / "sitecustomize.py").write_text(NO_PIPER)
    party = start("demo", "--record", str(tmp_path / "demo.wav"), env={"PYTHONPATH": str(tmp_path)})
    report = finished(party, 0, seconds=300)
    assert re.search("Wine King|share the crown", report)
    assert "is the last one alive" in report
    assert report.count("Heard: ") >= 6
    assert report.count("and types:") == int(re.search(r"typed (\d+)", report)[1])
    sound, rate = soundfile.read(tmp_path / "demo.wav")
    assert len(sound) > 60 * rate
    assert sound.std() > 0.03
    assert not (room.folder / "home").exists()


def test_the_demo_refuses_a_file_that_it_cannot_write_before_it_plays(start, tmp_path):
    report = finished(start("demo", "--record", str(tmp_path / "nowhere" / "demo.wav")), 2)
    assert len(report.splitlines()) == 1
    assert "cannot be written" in report
