#pragma once

#include "tests/support/test.h"
#include "ui/async/background.h"
#include "ui/models/conversions.h"
#include "ui/shell/collection_view.h"
#include "ui/shell/main_window.h"
#include "ui/shell/sidebar/sidebar.h"
#include "ui/widgets/grid/photo_grid.h"

#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QSettings>

/// Waits for as long as a slow, sanitized machine may need.
#define VERIFY_SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 30'000)

namespace semblance::test {

/// The real window, shown, with the ways a person has of using it.
class OpenWindow {
public:
    OpenWindow() {
        window_->show();
        window_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    }

    explicit OpenWindow(const std::filesystem::path& folder) : OpenWindow() {
        window_->openFolder({folder});
    }

    ~OpenWindow() {
        window_.reset();
        ui::waitForBackgroundWork();
    }

    /// Ends the program, and starts it again with no folder named.
    void restart() {
        window_.reset();
        ui::waitForBackgroundWork();
        window_ = std::make_unique<ui::MainWindow>(preferences_);
        window_->openLast();
        window_->show();
        window_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    }

    [[nodiscard]] ui::MainWindow& window() const { return *window_; }
    [[nodiscard]] ui::Workspace& workspace() const {
        return window_->collectionView()->workspace();
    }
    [[nodiscard]] ui::Page shownPage() const { return get<ui::Sidebar>("sidebar").page(); }
    [[nodiscard]] bool ready() const {
        return workspace().session.state() == ui::Session::State::Ready &&
               workspace().topics.insights();
    }

    /// Throws if there is none of that name.
    template <typename Widget>
    [[nodiscard]] Widget& get(const QString& name = {}) const {
        if (auto* found = dynamic_cast<Widget*>(window_->findChild<QWidget*>(name))) {
            return *found;
        }
        throw std::logic_error("no widget " + name.toStdString());
    }

    [[nodiscard]] ui::PhotoGrid& grid(const QString& name = "photos") const {
        return get<ui::PhotoGrid>(name);
    }

    /// The paths in a grid, in its order.
    [[nodiscard]] QStringList listed(const QString& name = "photos") const {
        QStringList paths;
        for (const auto& tile : grid(name).photos()->tiles) {
            paths << ui::toText(tile.photo->file.path);
        }
        return paths;
    }

    /// Whether the grid shows the final results of the query in force.
    [[nodiscard]] bool answered() const {
        const ui::SearchState& search = workspace().search;
        return search.searching() && workspace().session.snapshot() && !search.busy() &&
               search.results() && search.results()->query == search.query() &&
               grid().photos()->matches() == search.results()->matches;
    }

    /// Whether a label in view holds the text.
    [[nodiscard]] bool says(const QString& text) const {
        return std::ranges::any_of(window_->findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

    void click(const QString& name) const {
        QTest::mouseClick(&get<QWidget>(name), Qt::LeftButton);
    }

    [[nodiscard]] QRect tileRect(int position) const {
        return grid().visualRect(grid().model()->index(position, 0));
    }

    void clickTile(int position, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mouseClick(grid().viewport(), Qt::LeftButton, modifiers,
                          tileRect(position).center());
    }

    void drop(const QMimeData& data) const {
        const auto actions = Qt::CopyAction | Qt::MoveAction;
        QDragEnterEvent enter(window_->rect().center(), actions, &data, Qt::LeftButton,
                              Qt::ShiftModifier);
        QApplication::sendEvent(window_.get(), &enter);
        QDropEvent release(window_->rect().center(), actions, &data, Qt::LeftButton,
                           Qt::ShiftModifier);
        QApplication::sendEvent(window_.get(), &release);
        QVERIFY(release.isAccepted());
        QCOMPARE(release.dropAction(), Qt::CopyAction);
    }

    /// Whether the source is told that its data was taken, and so may delete it.
    [[nodiscard]] bool dropAsMoveOnly(const QMimeData& data) const {
        QDragEnterEvent enter(window_->rect().center(), Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window_.get(), &enter);
        QDropEvent release(window_->rect().center(), Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window_.get(), &release);
        return release.isAccepted();
    }

    void dropFiles(const std::vector<std::filesystem::path>& files) const {
        QList<QUrl> urls(std::ssize(files));
        std::ranges::transform(files, urls.begin(), ui::toUrl);
        QMimeData data;
        data.setUrls(urls);
        drop(data);
    }

private:
    /// No test sees what an earlier one chose.
    static ui::Preferences freshPreferences() {
        QSettings("semblance", "window").clear();
        return {};
    }

    ui::Preferences preferences_ = freshPreferences();
    std::unique_ptr<ui::MainWindow> window_ = std::make_unique<ui::MainWindow>(preferences_);
};

/// Whether the first `count` paths are all of one kind.
inline bool leadsWith(const QStringList& paths, int kind, int count) {
    return paths.size() >= count &&
           paths.first(count).filter(QString("kind%1/").arg(kind)).size() == count;
}

} // namespace semblance::test
