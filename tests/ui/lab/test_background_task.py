import gc
from threading import Event, current_thread, main_thread

from PySide6.QtCore import QObject

from builder.ui.lab.background_task import BackgroundTask


def test_garbage_is_collected_only_on_the_windows_thread(qtbot):
    """Elsewhere, destroying a Qt object can deadlock with the window."""
    collectors, allocated, finish, parent = [], Event(), Event(), QObject()

    def note(phase, facts):
        collectors.append(current_thread())

    def work(run):
        kept = [[] for _ in range(100_000)]
        allocated.set()
        finish.wait()
        return len(kept)

    task = BackgroundTask(parent)
    gc.callbacks.append(note)
    try:
        task.start(work, lambda news: None)
        allocated.wait()
        assert set(collectors) <= {main_thread()}
        collectors.clear()
        qtbot.waitUntil(lambda: main_thread() in collectors)
    finally:
        gc.callbacks.remove(note)
        finish.set()
        task.join()
    qtbot.waitUntil(gc.isenabled)
