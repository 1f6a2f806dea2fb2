"""Tells PyInstaller what it cannot find by following imports."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

hiddenimports = collect_submodules("builder")
datas = [*collect_data_files("builder"), *copy_metadata("playtest-builder")]
# numba's cache needs the source of what it compiles.
module_collection_mode = "pyz+py"
