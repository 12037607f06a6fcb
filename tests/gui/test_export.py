import io
import os
import subprocess
import sys
from xml.etree import ElementTree

import av
import numpy as np
import pytest
from PIL import Image, ImageColor, ImageSequence
from PySide6.QtWidgets import QApplication

from driving import at_step, choose, click, dialog, give_file, hover, settle, wait_until
from fmviz.errors import InputError
from fmviz.experiment.edits import edit_run
from fmviz.experiment.library import open_source
from fmviz.gui.export.clip import FRAME_RATE, timeline
from fmviz.gui.export.command import export
from fmviz.gui.export.dialog import ExportDialog
from fmviz.gui.export.exporting import Exporting
from fmviz.gui.export.figure import Figure
from fmviz.gui.export.gif import Palette, write_gif
from fmviz.gui.export.subject import Subject
from fmviz.gui.theme import DARK, LIGHT
from support import TEN, experiment_of

SVG = "{http://www.w3.org/2000/svg}"
SMALL = (400, 300)
LINE = experiment_of(TEN, optimizer="sgd", lr=1e-6, steps=40, start=(-120, -4))


@pytest.fixture
def folder(tmp_path, qapp):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def exporting(window):
    at_step(window, 50)
    return Exporting(window.context, window)


def pixels_in(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGB"), int)


def frames_in(gif):
    with Image.open(gif) as clip:
        return [
            (np.asarray(frame.convert("RGB"), int), frame.info["duration"])
            for frame in ImageSequence.Iterator(clip)
        ]


def texts_in(path):
    return [text.text.strip() for text in ElementTree.parse(path).iter(f"{SVG}text")]


def fill_in(window, **choices):
    form = dialog(window, ExportDialog)
    for name, value in choices.items():
        choose(getattr(form, name), value)
    form.accept()


def begin_a_clip(window, exporting, path):
    exporting.export_clip()
    fill_in(window, what="curves", length=60.0)
    give_file(window, path)
    wait_until(lambda: 0 < window.playback.step < 50)


@pytest.mark.parametrize(("theme", "colours"), [("dark", DARK), ("light", LIGHT)])
def test_a_png_has_the_size_and_the_theme_asked_for(folder, theme, colours):
    export(LINE, folder / "a.png", None, "fit", 1.5, SMALL, theme)
    pixels = pixels_in(folder / "a.png")
    assert pixels.shape == (450, 600, 3)
    assert tuple(pixels[0, 0]) == ImageColor.getrgb(colours.card)
    assert (pixels == ImageColor.getrgb(colours.train)).all(axis=2).sum() > 300


def test_a_large_png_is_drawn_at_its_scale(window, folder):
    at_step(window, 50)
    for scale in (1, 4):
        Figure(Subject(window, "curves"), scale).save(folder / f"{scale}.png")
    small, large = (pixels_in(folder / f"{scale}.png")[..., 0] for scale in (1, 4))
    blocks = large.reshape(len(small), 4, -1, 4)
    assert np.abs(blocks.mean(axis=(1, 3)) - small).mean() < 2
    assert np.abs(np.diff(large)).max() > 200  # an enlargement has soft edges,
    assert np.ptp(blocks, axis=(1, 3)).max() > 200  # or flat blocks


def test_an_svg_has_clipped_lines_and_its_key_but_no_buttons(window, folder):
    at_step(window, 50)
    readout = hover(window.views["map"], (-150, 0))
    Figure(Subject(window, "map"), 1).save(folder / "a.svg")
    texts, svg = texts_in(folder / "a.svg"), ElementTree.parse(folder / "a.svg")
    assert {"b (bias)", "optimum", "RMSE", "−160"} <= set(texts)
    assert not {"Fit all", "Landscape", readout.splitlines()[0]} & set(texts)
    assert len(list(svg.iter(f"{SVG}image"))) == 1  # the heat map
    diverged = f"{SVG}g[@stroke='{DARK.runs.split()[1]}']/{SVG}path"
    assert svg.findall(f"*/{SVG}g[@clip-path]/{diverged}")
    assert not svg.findall(f"*/{diverged}")


def test_text_from_the_data_stays_text_in_an_svg(folder):
    names = ["age<18", "</text><script>&"]
    experiment = experiment_of(",".join(names) + "\n1,2\n2,4.5\n3,5\n4,9\n", steps=5)
    export(edit_run(experiment, 0, name="a\x01b"), folder / "a.svg", None, "window")
    assert set(names) <= set(texts_in(folder / "a.svg"))
    assert b"<script" not in (folder / "a.svg").read_bytes()


def test_a_pdf_is_one_page_of_lines_and_text(folder):
    export(LINE, folder / "a.PDF", 3, "loss", size=SMALL)
    pdf = (folder / "a.PDF").read_bytes()
    assert b"/MediaBox [0 0 300.000000 225.000000]" in pdf
    assert pdf.count(b"/Type /Page\n") == 1
    assert b"/FontFile2" in pdf
    assert b"/Subtype /Image" not in pdf


@pytest.mark.parametrize(("step", "shown"), [(None, "step 40 of 40"), (7, "step 7 of 40")])
def test_the_default_is_the_whole_window_at_the_last_step(folder, step, shown):
    export(LINE, folder / "a.svg", step, None)
    assert shown in texts_in(folder / "a.svg")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"view": "curve"}, 'Did you mean "curves"'),
        ({"name": "a.jpg"}, 'unknown format ".jpg"'),
        ({"name": "nowhere/a.png"}, "there is no folder"),
        ({"view": "vectors"}, "does not apply"),
        ({"step": 41}, "the last is 40"),
        ({"step": -1}, "0 or more"),
        ({"scale": 100}, "over the limit"),
        ({"scale": float("nan")}, "leaves no picture"),
        ({"size": (10, 10)}, "The size must be"),
        ({"name": "a.gif", "seconds": 0}, "A clip lasts"),
        ({"experiment": experiment_of(TEN, target="nothing")}, '"nothing"'),
    ],
)
def test_bad_input_is_named_and_writes_nothing(folder, changes, cause):
    given = {"experiment": LINE, "name": "a.png", "step": None, "view": None} | changes
    with pytest.raises(InputError, match=cause):
        export(output=folder / given.pop("name"), **given)
    assert not list(folder.iterdir())


def test_an_mp4_names_the_extra_that_it_needs(folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(InputError, match="the video extra"):
        export(LINE, folder / "a.mp4", None, None)


def test_the_command_needs_no_display_and_leaves_the_settings_alone(folder, tmp_path):
    settings = tmp_path / "config/fmviz/fmviz.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[General]\ntheme=light\n")
    environment = os.environ | {"QT_QPA_PLATFORM": "xcb", "XDG_CONFIG_HOME": f"{tmp_path}/config"}
    environment.pop("DISPLAY", None)
    command = [sys.executable, "-m", "fmviz", "export", "learning-rates", "-o", folder / "a.png"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, "")
    assert tuple(pixels_in(folder / "a.png")[0, 0]) == ImageColor.getrgb(DARK.window)
    assert settings.read_text() == "[General]\ntheme=light\n"


@pytest.mark.parametrize("last", [0, 1, 12, 100_000, 10**9])
def test_a_timeline_fills_its_time_and_holds_the_last_step(last):
    lengths = timeline(last, 10)
    assert sum(lengths.values()) == 10 * FRAME_RATE
    assert list(lengths)[:4] == [*range(last + 1)[:4]]
    assert max(lengths) == last
    assert lengths[last] >= FRAME_RATE


def test_a_gif_goes_from_the_first_step_to_the_last(folder):
    export(LINE, folder / "a.gif", None, "landscape", size=SMALL, seconds=2)
    frames = frames_in(folder / "a.gif")
    assert [length for _, length in frames] == [50 * n for n in timeline(40, 2).values()]
    for step, (frame, _) in ((0, frames[0]), (40, frames[-1])):
        export(LINE, folder / "a.png", step, "landscape", size=SMALL)
        assert np.abs(frame - pixels_in(folder / "a.png")).mean() < 1.5
    changed = (frames[0][0] != frames[-1][0]).any(axis=2)
    assert 0.001 < changed.mean() < 0.05  # the path, and no flicker


def test_a_gif_keeps_a_ramp_smooth_beside_many_stray_colours():
    pixels = np.tile(np.arange(256, dtype=np.uint32) * 0x010101, (100, 1))
    pixels[50:] = np.random.default_rng(0).integers(2**24, size=(50, 256))
    file = io.BytesIO()
    write_gif(file, [(pixels, 1), (pixels, 2)], FRAME_RATE, Palette([pixels]))
    (first, _), (second, length) = frames_in(file)
    assert np.abs(first[10] - np.arange(256)[:, None]).max() <= 3
    assert (first == second).all()
    assert length == 100


def test_an_mp4_has_every_frame_with_even_sides_and_true_colours(folder):
    export(LINE, folder / "a.mp4", 20, "map", size=(401, 301), seconds=1)
    export(LINE, folder / "a.png", 20, "map", size=(401, 301))
    with av.open(folder / "a.mp4") as clip:
        frames = [frame.to_ndarray(format="rgb24") for frame in clip.decode(video=0)]
        assert clip.duration == av.time_base
    assert np.shape(frames) == (FRAME_RATE, 300, 400, 3)
    assert np.abs(frames[-1] - pixels_in(folder / "a.png")[:300, :400]).mean() < 4


def test_the_window_exports_and_copies_a_view_on_show(window, exporting, folder, qtbot):
    exporting.export_picture()
    what = dialog(window, ExportDialog).what
    assert [what.itemData(i) for i in range(what.count())] == ["window", "map", "fit", "curves"]
    with qtbot.waitSignal(exporting.done) as news:
        fill_in(window, what="fit", format=".svg")
        give_file(window, folder / "a.svg")
    assert "a.svg" in news.args[0]
    assert "cp_new" in texts_in(folder / "a.svg")

    exporting.copy_picture()
    fill_in(window, what="fit", zoom=3.0)
    settle(window)
    assert QApplication.clipboard().image().size() == Subject(window, "fit").size * 3
    QApplication.clipboard().clear()


def test_a_clip_leaves_the_window_as_it_was(window, exporting, folder):
    before = (window.document.view, window.views["map"].canvas.visible_rect, window.size())
    exporting.export_clip()
    fill_in(window, what="curves", length=3.0, zoom=0.5)
    give_file(window, folder / "a.gif")
    assert settle(window).step == 50
    assert (window.document.view, window.views["map"].canvas.visible_rect, window.size()) == before
    assert not window.header.progress.isVisible()
    assert sum(length for _, length in frames_in(folder / "a.gif")) == 3000


def test_cancelling_a_clip_spares_the_old_file_and_plays_on(window, exporting, folder):
    window.playback.set_speed(1.0)
    window.playback.play()
    begin_a_clip(window, exporting, folder / "a.gif")
    (folder / "a.gif").write_text("old")
    click(window.header.cancel)
    wait_until(lambda: window.context.jobs.is_idle and window.playback.playing)
    assert window.playback.step >= 50
    assert [path.read_text() for path in folder.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("disturb", "complaint"),
    [
        (lambda window: window.document.open(open_source("fm-demo")), "experiment changed"),
        (lambda window: window.cards[2].choose("steps"), "put away"),
        (lambda window: window.close(), ""),
    ],
)
def test_a_disturbed_clip_stops_and_leaves_nothing(window, exporting, folder, disturb, complaint):
    complaints = []
    window.context.jobs.failed.connect(complaints.append)
    begin_a_clip(window, exporting, folder / "a.gif")
    disturb(window)
    wait_until(lambda: window.context.jobs.is_idle)
    assert [complaint in str(each) for each in complaints] == [True] * bool(complaint)
    assert not list(folder.iterdir())
