#include "ui/shell/view_memory.h"

#include "core/query/stored_query.h"
#include "ui/models/conversions.h"
#include "ui/pages/photos/photos_page.h"
#include "ui/shell/sidebar/sidebar.h"
#include "ui/widgets/grid/photo_grid.h"

#include <QScrollBar>
#include <QUrl>

namespace semblance::ui {
namespace {

QStringList asUrls(const FolderChoice& choice) {
    return {toUrl(choice.folder).toEncoded(),
            choice.library ? toUrl(std::filesystem::absolute(*choice.library)).toEncoded() : ""};
}

/// The pages by the numbers under which they are stored, which the sidebar's order never changes.
constexpr std::array storedPages{Page::Photos,     Page::Topics, Page::Similarity,
                                 Page::Duplicates, Page::Tune,   Page::Compare,
                                 Page::Network,    Page::Places, Page::People};

} // namespace

ViewMemory::ViewMemory(Workspace& workspace, Sidebar& sidebar, PhotosPage& photos)
    : workspace_(&workspace), sidebar_(&sidebar), photos_(&photos) {
    later_.setSingleShot(true);
    later_.setInterval(std::chrono::seconds(2));
    later_.callOnTimeout(this, &ViewMemory::save);
    const auto start = qOverload<>(&QTimer::start);
    connect(&workspace.search, &SearchState::queryChanged, &later_, start);
    connect(&workspace.session, &Session::picksChanged, &later_, start);
    connect(&sidebar, &Sidebar::pageChanged, &later_, start);
    connect(photos.grid().verticalScrollBar(), &QScrollBar::valueChanged, &later_, start);
    connect(&workspace.session, &Session::opened, this, [this] {
        restored_ = workspace_->preferences->value("view/library").toStringList() !=
                    asUrls(workspace_->session.choice());
        save();
    });
    for (const auto change :
         {&Session::catalogueChanged, &Session::snapshotChanged, &Session::stateChanged}) {
        connect(&workspace.session, change, this, &ViewMemory::restore);
    }
    workspace.reportFailuresOf(restoring_);
}

std::optional<FolderChoice> ViewMemory::lastOpen(const Preferences& preferences) {
    const QStringList urls = preferences.value("view/library").toStringList();
    if (urls.size() != 2 || !preferences.value("view/open").toBool()) {
        return std::nullopt;
    }
    return FolderChoice{toPath(QUrl(urls[0])),
                        urls[1].isEmpty() ? std::nullopt : std::optional(toPath(QUrl(urls[1])))};
}

void ViewMemory::forget(Preferences& preferences) {
    preferences.set("view/open", false);
}

void ViewMemory::save() {
    later_.stop();
    const Session& session = workspace_->session;
    if (!restored_ || restoring_.busy()) {
        return;
    }
    Preferences& preferences = *workspace_->preferences;
    const GridPlace place = photos_->grid().place();
    preferences.set("view/open", true);
    preferences.set("view/album", QString::fromStdString(workspace_->picks.lastAlbum()));
    preferences.set("view/library", asUrls(session.choice()));
    preferences.set("view/page", static_cast<int>(std::ranges::find(storedPages, sidebar_->page()) -
                                                  storedPages.begin()));
    preferences.set("view/query",
                    QString::fromStdString(
                        StoredQuery{workspace_->search.query(), session.shown().modelId()}.text()));
    preferences.set(
        "view/place",
        QString("%1 %2 %3").arg(place.top).arg(place.above).arg(place.chosen.value_or(0)));
}

void ViewMemory::restore() {
    const Session& session = workspace_->session;
    // Its topics mean something only once the model is known.
    if (restored_ || !session.collection() ||
        (!session.snapshot() && session.state() == Session::State::Working)) {
        return;
    }
    restored_ = true;
    const Preferences& preferences = *workspace_->preferences;
    workspace_->picks.setLastAlbum(preferences.value("view/album").toString().toStdString());
    if (workspace_->search.canGoBack() || !preferences.value("view/query").isValid()) {
        return;
    }
    if (const std::size_t page = preferences.value("view/page").toUInt();
        sidebar_->page() == Page::Photos && page < storedPages.size()) {
        sidebar_->setPage(storedPages.at(page));
    }
    restoring_.start(
        [text = preferences.value("view/query").toString().toStdString(),
         collection = session.shown()](Job&) {
            return StoredQuery::fromText(text).asOf(*collection.catalogue, *collection.picks,
                                                    collection.modelId());
        },
        [this,
         numbers = preferences.value("view/place").toString().split(' ')](const Query& query) {
            GridPlace place{numbers.value(0).toLongLong(), numbers.value(1).toInt()};
            if (const PhotoId chosen = numbers.value(2).toLongLong(); chosen != 0) {
                place.chosen = chosen;
                place.selected = {chosen};
            }
            if (!workspace_->search.canGoBack()) {
                photos_->returnTo(query, place);
            }
        });
}

} // namespace semblance::ui
