#include "ui/pages/photos/picks_list.h"

#include "core/query/examples.h"
#include "core/query/stored_query.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/grid/photo_grid.h"
#include "ui/widgets/name_prompt.h"
#include "ui/widgets/theme.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace semblance::ui {

PicksList::PicksList(Workspace& workspace) : workspace_(&workspace) {
    withLook(this, "panel")->setObjectName("picks");
    setAccessibleName("Favourites, albums and saved searches");
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(true);
    setIconSize({16, 16});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(this, chosen, this, [this](const QListWidgetItem* item) { choose(entryOf(item)); });
    }
    connect(&workspace.session, &Session::picksChanged, this, &PicksList::showPicks);
    connect(&workspace.session, &Session::catalogueChanged, this, &PicksList::showPicks);
    connect(&workspace.search, &SearchState::queryChanged, this, &PicksList::showChoice);
    workspace.reportFailuresOf(reading_);
    showPicks();
}

void PicksList::showPicks() {
    const Picks& picks = workspace_->picks.current();
    const Catalogue& catalogue = *workspace_->session.catalogue();
    clear();
    entries_.clear();
    const auto add = [this](Kind kind, const std::string& name, const char* iconName,
                            Index count = 0, std::size_t missing = 0) {
        entries_.push_back({kind, name});
        QString text = QString::fromStdString(name);
        if (missing > 0) {
            text += QString(" · %L1 of %L2").arg(count).arg(count + static_cast<Index>(missing));
        } else if (count > 0) {
            text += QString(" · %L1").arg(count);
        }
        auto* item = new QListWidgetItem(text, this);
        item->setToolTip(
            plainToolTip(missing > 0 ? text + ". The others’ files are missing." : text));
        item->setSizeHint({0, rowHeight});
        item->setIcon(icon(iconName));
    };
    add(Kind::Favourites, "Favourites", "heart",
        std::ranges::count_if(catalogue.photos,
                              [&](const Photo& photo) {
                                  return picks.isFavourite(photo) &&
                                         catalogue.pairs.isShown(photo.key.id);
                              }),
        missingPhotosFor({.favourites = true}, picks).size());
    for (const auto& [name, members] : picks.albums) {
        add(Kind::Album, name, "album",
            std::ranges::count_if(members,
                                  [&](PhotoId photo) { return catalogue.find(photo) != nullptr; }),
            picks.missingAmong(members).size());
    }
    for (const auto& [name, query] : picks.searches) {
        add(Kind::Search, name, "search");
    }
    updateGeometry();
    showChoice();
}

void PicksList::showChoice() {
    const Filter& filter = workspace_->search.query().filter;
    const auto chosen = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.kind == Kind::Album ? entry.name == filter.album
                                         : entry.kind == Kind::Favourites && filter.favourites;
    });
    setCurrentRow(chosen != entries_.end() ? static_cast<int>(chosen - entries_.begin()) : -1);
}

void PicksList::choose(const Entry& entry) {
    if (entry.kind != Kind::Search) {
        workspace_->search.browse(entry.kind == Kind::Album ? Filter{.album = entry.name}
                                                            : Filter{.favourites = true});
        return;
    }
    reading_.start(
        [collection = workspace_->session.shown(), name = entry.name](Job& job) {
            const StoredQuery stored = StoredQuery::fromText(collection.picks->searches.at(name));
            Query query =
                stored.asOf(*collection.catalogue, *collection.picks, collection.modelId());
            if (query.like.size() + query.unlike.size() <
                    stored.query.like.size() + stored.query.unlike.size() ||
                query != stored.asOf(*collection.catalogue, *collection.picks, stored.model)) {
                job.notify("Parts of this search are left out: photos that are gone, or topics of "
                           "an earlier model.");
            }
            return query;
        },
        [this](Query query) { workspace_->search.show(std::move(query)); });
}

void PicksList::fillAlbumMenu(QMenu& menu, const std::string& name) {
    const std::vector<PhotoId> members = workspace_->picks.current().albums.at(name);
    const auto follow = [this, name](const std::string& now) {
        if (workspace_->search.query().filter.album == name) {
            workspace_->search.refilter([&](Filter& filter) { filter.album = now; });
        }
    };
    menu.addAction("Find more like these", this,
                   [this, members] {
                       workspace_->search.browse({});
                       workspace_->search.begin(
                           examplesAmong(members, *workspace_->session.catalogue()));
                   })
        ->setEnabled(!examplesAmong(members, *workspace_->session.catalogue()).empty());
    menu.addAction("Export copies with sidecars…", this, [=, this] {
        askForFolder(*this, "Export the album to", [=, this](const std::filesystem::path& folder) {
            workspace_->exportTo(folder, members, name);
        });
    });
    menu.addAction("Rename…", this, [=, this] {
        askForName(*this, "The album’s name", QString::fromStdString(name),
                   [=, this](const std::string& now) {
                       workspace_->picks.edit("renaming an album",
                                              [=](Picks& picks) { picks.renameAlbum(name, now); });
                       follow(now);
                   });
    });
    menu.addAction("Delete the album", this, [=, this] {
        workspace_->picks.edit(
            "deleting an album", [=](Picks& picks) { picks.removeAlbum(name); },
            "The album is deleted. Its photos stay.");
        follow({});
    });
}

void PicksList::contextMenuEvent(QContextMenuEvent* event) {
    const Entry entry =
        entryOf(event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The click has highlighted its row, which is not what the page shows.
    connect(menu, &QMenu::aboutToHide, this, &PicksList::showChoice);
    if (entry.kind == Kind::Album) {
        fillAlbumMenu(*menu, entry.name);
    } else if (entry.kind == Kind::Search) {
        menu->addAction("Delete the search", this, [this, entry] {
            workspace_->picks.edit(
                "deleting a search", [=](Picks& picks) { picks.searches.erase(entry.name); },
                "The search is deleted.");
        });
    }
    menu->addSeparator();
    menu->addAction("A new album…", this, [this] {
        askForName(*this, "The new album’s name", {},
                   [this](const std::string& name) { workspace_->picks.addToAlbum(name, {}); });
    });
    menu->popup(event->globalPos());
}

void PicksList::focusInEvent(QFocusEvent* event) {
    QListWidget::focusInEvent(event);
    // Qt has moved to the first row, which only the keyboard needs.
    if (event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason) {
        showChoice();
    }
}

void PicksList::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(qobject_cast<PhotoGrid*>(event->source()) != nullptr);
}

void PicksList::dragMoveEvent(QDragMoveEvent* event) {
    QListWidgetItem* item = itemAt(event->position().toPoint());
    event->setAccepted(entryOf(item).kind == Kind::Album || entryOf(item).kind == Kind::Favourites);
    setCurrentItem(event->isAccepted() ? item : nullptr);
}

void PicksList::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    showChoice();
}

void PicksList::dropEvent(QDropEvent* event) {
    const Entry entry = entryOf(itemAt(event->position().toPoint()));
    if (const auto* grid = qobject_cast<PhotoGrid*>(event->source())) {
        const std::vector<PhotoId> photos = grid->selectedPhotos()->ids();
        entry.kind == Kind::Album ? workspace_->picks.addToAlbum(entry.name, photos)
                                  : workspace_->picks.toggleFavourite(photos);
    }
    showChoice();
}

} // namespace semblance::ui
