// bench_screenshots PHOTOS LIBRARIES PICTURES: saves the manual's pictures. scripts/screenshots
// makes the first two folders.
#include "bench/window_bench.h"
#include "ui/models/conversions.h"
#include "ui/pages/tune/setting_row.h"
#include "ui/pages/tune/tune_page.h"
#include "ui/widgets/segments.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLineEdit>
#include <QLocale>
#include <QPainter>
#include <QSlider>

namespace semblance::bench {
namespace {

using ui::Page;

/// Walks through the window, and saves what it shows.
class Tour {
public:
    Tour(ui::MainWindow& window, std::filesystem::path pictures)
        : window_(&window), pictures_(std::move(pictures)) {}

    void open(const ui::FolderChoice& choice) const {
        window_->openFolder(choice);
        waitUntil([this] {
            return workspace().session.state() == ui::Session::State::Ready &&
                   workspace().topics.insights() != nullptr;
        });
        pass(500);
    }

    /// Any dialog is laid over the window, where a desktop would put it.
    void save(const std::string& name) const {
        waitUntil([this] { return !get<QWidget>("toast").isVisible(); });
        pass(1500);
        QImage picture = window_->grab().toImage();
        for (QDialog* dialog : window_->findChildren<QDialog*>()) {
            if (dialog->isVisible()) {
                QPainter painter(&picture);
                painter.fillRect(picture.rect(), QColor(0, 0, 0, 90));
                painter.drawPixmap(picture.rect().center() - dialog->rect().center(),
                                   dialog->grab());
                dialog->close();
            }
        }
        write(picture, name);
    }

    void write(const QImage& picture, const std::string& name) const {
        const std::filesystem::path file = pictures_ / (name + ".jpg");
        if (!picture.save(ui::toText(file), "JPEG", 84)) {
            throw std::runtime_error("cannot write " + file.string());
        }
    }

    void showFinding() const {
        choose(positionOf("IMG_084"));
        save("timeline");
        type("birds");
        save("text");
        type("bakery");
        enlarge(0);
        save("receipt");
        type("castle");
        enlarge(positionOf("VID_"));
        save("video");

        workspace().search.browse({});
        pass(500);
        workspace().search.begin({{grid().photos()->ids().at(positionOf("IMG_071"))}});
        awaitAnswer();
        choose(positionOf("IMG_072"));
        get<ui::Segments>("inspectorTabs").setCurrent(2);
        get<QAbstractButton>("showWhere").click();
        save("search");
        get<ui::Segments>("inspectorTabs").setCurrent(1);
        save("redrawn");
        get<ui::Segments>("inspectorTabs").setCurrent(0);
        const std::vector<PhotoId> results = grid().photos()->ids();
        Q_EMIT workspace().comparisonRequested(
            ui::PhotoList::of(workspace().session.catalogue(), std::span(results).first(3)));
        save("viewer");
        showPage(Page::Network, "network");
        view().showPage(Page::Photos);
        workspace().search.browse({});
        awaitAnswer();
    }

    void showPicking() const {
        std::vector<PhotoId> book;
        for (const int position : {0, 2, 3, 6, 8, 11, 12, 15, 17}) {
            book.push_back(grid().photos()->ids().at(position));
        }
        grid().clearSelection();
        grid().scrollToTop();
        workspace().picks.addToAlbum("Book", book);
        pass(500);
        save("album");
        workspace().search.browse({.album = "Book"});
        awaitAnswer();
        get<QAbstractButton>("export").click();
        pass(500);
        get<QLineEdit>("exportFolder").setText("~/Documents/Book");
        save("export");
        workspace().picks.setLastAlbum({});
        workspace().search.browse({});
    }

    void showPage(Page page, const std::string& name, int milliseconds = 2000) const {
        view().showPage(page);
        pass(milliseconds);
        save(name);
    }

    void showTuning() const {
        ui::Tuner& tuner = window_->findChild<ui::TunePage*>()->tuner();
        view().showPage(Page::Tune);
        waitUntil([&] { return !tuner.runs().empty(); });
        auto* slider = get<ui::SettingRow>("sparsity").findChild<QSlider*>();
        slider->setValue(slider->maximum() * 9 / 10);
        waitUntil(
            [&] { return tuner.runs().size() > 1 && tuner.state() == ui::Tuner::State::Idle; });
        save("tune");
    }

private:
    [[nodiscard]] ui::CollectionView& view() const { return *window_->collectionView(); }
    [[nodiscard]] ui::Workspace& workspace() const { return view().workspace(); }
    [[nodiscard]] ui::PhotoGrid& grid() const { return get<ui::PhotoGrid>("photos"); }

    template <typename Widget>
    [[nodiscard]] Widget& get(const char* name) const {
        if (auto* found = window_->findChild<Widget*>(name)) {
            return *found;
        }
        throw std::logic_error(std::string("the window has no ") + name);
    }

    [[nodiscard]] int positionOf(const std::string& partOfName) const {
        const auto& tiles = grid().photos()->tiles;
        const auto found = std::ranges::find_if(tiles, [&](const ui::PhotoList::Tile& tile) {
            return tile.photo->file.path.find(partOfName) != std::string::npos;
        });
        if (found == tiles.end()) {
            throw std::logic_error(partOfName + " is not listed");
        }
        return static_cast<int>(found - tiles.begin());
    }

    void awaitAnswer() const {
        waitUntil([this] { return !workspace().search.busy(); });
        pass(500);
    }

    void type(const QString& text) const {
        view().showPage(Page::Photos);
        workspace().search.type(text);
        awaitAnswer();
    }

    void choose(int position) const {
        grid().setCurrentIndex(grid().model()->index(position, 0));
        pass(1500);
    }

    void enlarge(int position) const {
        Q_EMIT workspace().viewerRequested(grid().photos(), position);
        pass(1000);
    }

    ui::MainWindow* window_;
    std::filesystem::path pictures_;
};

void takeTour(const std::filesystem::path& photos, const std::filesystem::path& libraries,
              const std::filesystem::path& pictures) {
    ui::Preferences preferences;
    preferences.set("appearance", "Light");
    preferences.set("writing_offered", true);
    ui::MainWindow window(preferences);
    window.show();
    // The pointer would light up whatever lies under it.
    QCursor::setPos(window.mapToGlobal(QPoint(600, window.height() - 4)));
    const Tour tour(window, pictures);
    pass(500);
    tour.write(window.grab().toImage(), "welcome");

    tour.open({photos / "Pictures", libraries / "shown"});
    tour.showFinding();
    tour.showPicking();
    tour.showPage(Page::Topics, "topics");
    tour.showPage(Page::Places, "places");
    tour.showPage(Page::Duplicates, "duplicates", 15'000);
    ui::applyAppearance(ui::Appearance::Dark);
    tour.showPage(Page::Similarity, "map", 5000);
    ui::applyAppearance(ui::Appearance::Light);
    tour.showTuning();
    tour.open({photos / "Portraits", libraries / "shown-faces"});
    tour.showPage(Page::People, "people");
}

} // namespace
} // namespace semblance::bench

int main(int argc, char** argv) try {
    if (argc != 4) {
        std::fprintf(stderr, "usage: %s PHOTOS LIBRARIES PICTURES\n", argv[0]);
        return 2;
    }
    const QTemporaryDir preferencesFolder;
    qputenv("XDG_CONFIG_HOME", preferencesFolder.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    semblance::ui::installTranslations();
    semblance::bench::takeTour(argv[1], argv[2], argv[3]);
    semblance::ui::waitForBackgroundWork();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
