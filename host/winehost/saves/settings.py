"""What the host remembers from one evening to the next."""

import json
from dataclasses import asdict, dataclass, field, fields

from winehost.errors import UserError
from winehost.saves.home import home, replace_file

FORMAT = 1
FILE = "settings.json"
LIMITS = {"speed": (0.5, 2.5), "volume": (0.1, 1.0), "cue_volume": (0.0, 1.0), "lead_in": (0.0, 3.0)}


@dataclass(frozen=True)
class Settings:
    speed: float = 1.0
    volume: float = 0.8
    cue_volume: float = 0.6
    lead_in: float = 0.0  # seconds of silence before speech, for loudspeakers that doze
    voice: str = ""  # empty means the best one installed
    microphone: str = ""  # part of a device's name; empty means the system's default
    loudspeaker: str = ""
    pronounce: dict[str, str] = field(default_factory=dict)  # a guest's name, and its respelling
    brief: bool = False
    host_name: str = ""  # what guests call the host; empty means its usual name


def load_settings() -> Settings:
    path = home() / FILE
    try:
        stored = json.loads(path.read_bytes())
    except OSError:
        return Settings()
    except UnicodeDecodeError as error:
        raise damaged_settings("it is not saved as UTF-8") from error
    except (ValueError, RecursionError) as error:
        raise damaged_settings(f"it is not JSON ({error})") from error
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise damaged_settings(f"it is not in format {FORMAT}, the one that this release reads")
    known = {each.name: stored[each.name] for each in fields(Settings) if each.name in stored}
    for name, value in known.items():
        if not _fits(name, value):
            raise damaged_settings(f"{name} cannot be {value!r}")
    return Settings(**known)


def save_settings(settings: Settings) -> None:
    replace_file(FILE, json.dumps({"format": FORMAT} | asdict(settings), indent=2, ensure_ascii=False))


def _fits(name: str, value: object) -> bool:
    if name in LIMITS:
        least, most = LIMITS[name]
        return isinstance(value, int | float) and least <= value <= most
    if name == "pronounce":
        return isinstance(value, dict) and all(isinstance(sound, str) for sound in value.values())
    return isinstance(value, bool if name == "brief" else str)


def damaged_settings(cause: str) -> UserError:
    return UserError(f"The settings in {home() / FILE} cannot be read: {cause}. Mend or remove that file.")
