import json
import subprocess
import sys
from dataclasses import asdict, fields, replace

import numpy as np
import pytest

from lexcore import LexcoreError
from lexcore.data.settings import BASELINES, PRESETS, SETTINGS, Settings


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("alpha", -1),
        ("beta", 10.5),
        ("gamma", float("nan")),
        ("delta", "4"),
        ("strength", True),
        ("sweeps", 2.5),
        ("sweeps", 10**400),
        ("step", 0),
        ("seed", None),
        ("model", "glove"),
        ("distance", ["plain"]),
    ],
)
def test_a_bad_value_is_refused_by_name(name, value):
    with pytest.raises(LexcoreError, match=f"{name} must be"):
        Settings(**{name: value})


def test_equal_settings_save_alike():
    typed = Settings(alpha=np.float32(2), beta=3, sweeps=4.0, seed=np.int64(7))
    assert json.dumps(asdict(typed)) == json.dumps(asdict(Settings(alpha=2.0, beta=3.0, sweeps=4, seed=7)))
    assert Settings(**json.loads(json.dumps(asdict(typed)))) == typed


def test_every_field_has_help_and_limits():
    for field in fields(Settings):
        setting = SETTINGS[field.name]
        assert setting.help and (setting.choices or setting.span[0] < setting.span[1])


def test_presets_lie_on_the_sliders():
    assert PRESETS["balanced"] == Settings()
    for settings in (*PRESETS.values(), *BASELINES.values()):
        notches = np.r_[np.multiply(settings.weights, 2), settings.strength * 20]
        np.testing.assert_allclose(notches, notches.round())


def test_only_the_papers_model_can_be_unstable():
    assert "α + δ = 5 is less than 2γ = 6" in PRESETS["paper"].instability
    assert replace(PRESETS["paper"], delta=5).instability is None
    assert replace(PRESETS["paper"], distance="plain").instability is None
    assert replace(PRESETS["paper"], distance="plain", gamma=6).instability
    assert Settings(alpha=0, gamma=10, delta=0).instability is None


def test_settings_load_without_numpy():
    script = "import sys; from lexcore import PRESETS; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)
