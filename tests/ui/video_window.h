#pragma once

#include "tests/support/indexed_folder.h"
#include "tests/support/made_video.h"
#include "tests/ui/open_window.h"
#include "ui/shell/viewer/player_bar.h"
#include "ui/shell/viewer/viewer_pane.h"

namespace semblance::test {

/// Photos of three kinds, and "film.mp4", which shows each kind for four seconds.
struct VideoFolder : IndexedFolder {
    VideoFolder() : IndexedFolder(3, 3) {
        writeVideo(*this / "film.mp4",
                   std::array{Scene{texturedImage(0, 20), 4}, Scene{texturedImage(1, 21), 4},
                              Scene{texturedImage(2, 22), 4}});
        index(smallSettings());
    }

    /// Makes a Live Photo of the first photo.
    void addLiveVideo() const {
        writeVideo(*this / "kind0/0.mov", std::array{Scene{texturedImage(2, 30), 1}});
        index(smallSettings());
    }
};

/// The window with the ways of getting at one item, and at what the viewer shows.
class ViewingWindow : public OpenWindow {
public:
    explicit ViewingWindow(const IndexedFolder& folder) : OpenWindow(folder.path()) {
        VERIFY_SOON(ready() && !listed().isEmpty());
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    [[nodiscard]] int positionOf(const QString& path) const {
        return static_cast<int>(listed().indexOf(path));
    }
    [[nodiscard]] const ui::PhotoList::Tile& tileOf(const QString& path) const {
        return grid().photos()->tiles.at(positionOf(path));
    }
    /// What a screen reader says of its tile.
    [[nodiscard]] QString spokenNameOf(const QString& path) const {
        return grid().model()->index(positionOf(path), 0).data(Qt::AccessibleTextRole).toString();
    }

    void view(const QString& path) const {
        QVERIFY(listed().contains(path));
        Q_EMIT workspace().viewerRequested(grid().photos(), positionOf(path));
        QCoreApplication::processEvents();
    }

    [[nodiscard]] ui::ViewerPane& pane() const { return get<ui::ViewerPane>("pane0"); }
    [[nodiscard]] ui::VideoPlayer& player() const {
        return get<ui::PlayerBar>("playerBar").player();
    }
};

} // namespace semblance::test
