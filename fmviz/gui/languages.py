"""The language in force: the system's, unless the user has chosen one."""

import sys
from functools import cache, partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QSettings, QTranslator
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication

from fmviz.experiment.library import RESOURCES
from fmviz.language import tr, translate_with

CATALOGUES = ("core", "lessons", "window")
# Left to itself, a system in another language may draw the Japanese forms of the characters.
CHINESE_FONTS = ["Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"]

_installed: list[QTranslator] = []


def language_choices() -> dict[str, str]:
    """Each language names itself, so that it can be found from any other."""
    return {"system": tr("Follow the system"), "en": "English", "zh_CN": "简体中文"}


def chosen_language(settings: QSettings) -> str:
    choice = str(settings.value("language"))
    return choice if choice in language_choices() else "system"


def system_languages() -> list[str]:
    return QLocale.system().uiLanguages()


def is_spoken(choice: str) -> bool:
    return _is_chinese(choice) == bool(_installed)


def speak(choice: str) -> None:
    """What has been built already keeps its words."""
    if is_spoken(choice):
        return
    font = QApplication.font()
    if _installed:
        translate_with(str)
        while _installed:
            QCoreApplication.removeTranslator(_installed.pop())
        font.setFamilies(font.families()[: -len(CHINESE_FONTS)])
    else:
        _install("qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        for name in CATALOGUES:
            _install(name, str(RESOURCES / "translations"))
        translate_with(cache(partial(QCoreApplication.translate, "fmviz")))
        # By its real name, since an alias such as Sans Serif would lose to the others.
        font.setFamilies([QFontInfo(font).family(), *CHINESE_FONTS])
    QApplication.setFont(font)
    if "fmviz.training.prepare" in sys.modules:  # else nothing is cached, and it is slow to import
        from fmviz.training.prepare import forget_data

        forget_data()


def _is_chinese(choice: str) -> bool:
    wishes = system_languages() if choice == "system" else [choice]
    return next((wish[:2] for wish in wishes if wish[:2] in ("en", "zh")), "en") == "zh"


def _install(name: str, folder: str) -> None:
    translator = QTranslator()
    translator.load(f"{name}_zh_CN", folder)
    QCoreApplication.installTranslator(translator)
    _installed.append(translator)
