#include "ui/shell/sidebar/picks_list.h"

#include "core/query/examples.h"
#include "core/query/stored_query.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/export/export_dialog.h"
#include "ui/widgets/grid/photo_grid.h"
#include "ui/widgets/name_prompt.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace semblance::ui {

PicksList::PicksList(Workspace& workspace, Holds holds)
    : SidebarList(holds == Holds::Favourites ? "favourites" : "albums",
                  holds == Holds::Favourites ? tr("Favourites") : tr("Albums and saved searches")),
      workspace_(&workspace),
      holds_(holds) {
    setAcceptDrops(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    connect(this, &SidebarList::chosen, this, [this](int row) { choose(entries_.at(row)); });
    connect(&workspace.session, &Session::picksChanged, this, &PicksList::showPicks);
    connect(&workspace.session, &Session::catalogueChanged, this, &PicksList::showPicks);
    connect(&workspace.picks, &PicksModel::lastAlbumChanged, this, &PicksList::showPicks);
    workspace.reportFailuresOf(reading_);
    showPicks();
}

void PicksList::addEntry(const Entry& entry, const char* iconName, Index count,
                         std::size_t missing) {
    entries_.push_back(entry);
    const QString name =
        entry.kind == Kind::Favourites ? tr("Favourites") : QString::fromStdString(entry.name);
    const QString amount =
        missing > 0 ? tr("%L1 of %L2").arg(count).arg(count + static_cast<Index>(missing))
                    : QString("%L1").arg(count);
    QListWidgetItem* item =
        addRow(iconName, count > 0 || missing > 0 ? name + " · " + amount : name);
    QStringList tip{name};
    if (missing > 0) {
        tip << tr("The file(s) of %Ln photo(s) (is|are) missing.", nullptr,
                  static_cast<int>(missing));
    }
    if (entry.kind == Kind::Album && entry.name == workspace_->picks.lastAlbum()) {
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        item->setFont(bold);
        tip << tr("You are filling this album. Press B on a photo to add it.");
    }
    item->setToolTip(plainToolTip(tip.join('\n')));
}

void PicksList::showPicks() {
    const Picks& picks = workspace_->picks.current();
    const Catalogue& catalogue = *workspace_->session.catalogue();
    clear();
    entries_.clear();
    if (holds_ == Holds::Favourites) {
        const auto isListed = [&](const Photo& photo) {
            return picks.isFavourite(photo) && catalogue.pairs.isShown(photo.key.id);
        };
        addEntry({Kind::Favourites}, "heart", std::ranges::count_if(catalogue.photos, isListed),
                 missingPhotosFor({.favourites = true}, picks).size());
    } else {
        const auto isThere = [&](PhotoId photo) { return catalogue.find(photo) != nullptr; };
        for (const auto& [name, members] : picks.albums) {
            addEntry({Kind::Album, name}, "album", std::ranges::count_if(members, isThere),
                     picks.missingAmong(members).size());
        }
        for (const auto& [name, query] : picks.searches) {
            addEntry({Kind::Search, name}, "search", 0, 0);
        }
    }
    setMaximumHeight(sizeHint().height());
    markFor(markedFor_);
    // Among many albums, the one that B fills stays in sight.
    const auto filled = std::ranges::find_if(entries_, [this](const Entry& entry) {
        return entry.kind == Kind::Album && entry.name == workspace_->picks.lastAlbum();
    });
    if (currentRow() < 0 && filled != entries_.end()) {
        scrollToItem(item(static_cast<int>(filled - entries_.begin())));
    }
}

void PicksList::markFor(const Filter& filter) {
    markedFor_ = filter;
    const auto marked = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.kind == Kind::Album ? entry.name == filter.album
                                         : entry.kind == Kind::Favourites && filter.favourites;
    });
    mark(static_cast<int>(marked - entries_.begin()));
}

void PicksList::askForNewAlbum() {
    askForName(*this, tr("What is the new album called?"), {}, [this](const std::string& name) {
        workspace_->picks.addToAlbum(name, {});
        Q_EMIT workspace_->message(
            tr("Select photos and press B to put them in “%1”.").arg(QString::fromStdString(name)));
    });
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
                job.notify(
                    tr("Parts of this search are left out, since their photos or topics are gone.")
                        .toStdString());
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
    const auto photos = [this, members] {
        return PhotoList::of(workspace_->session.catalogue(), members);
    };
    const bool isFilled = workspace_->picks.lastAlbum() == name;
    menu.addAction(isFilled ? tr("Stop filling this album") : tr("Fill this album"), this,
                   [=, this] { workspace_->picks.setLastAlbum(isFilled ? "" : name); })
        ->setObjectName("fillAlbum");
    const QList<QAction*> needingPhotos{
        menu.addAction(tr("Play a slideshow"), this,
                       [=, this] { Q_EMIT workspace_->slideshowRequested(photos(), 0); }),
        menu.addAction(tr("Export…"), this,
                       [=, this] { askToExport(*workspace_, photos(), name, *this); }),
        menu.addAction(tr("Find more like these"), this, [this, members] {
            workspace_->search.browse({});
            workspace_->search.begin(examplesAmong(members, *workspace_->session.catalogue()));
        })};
    const bool hasPhotos = !examplesAmong(members, *workspace_->session.catalogue()).empty();
    for (QAction* action : needingPhotos) {
        action->setEnabled(hasPhotos);
    }
    menu.addSeparator();
    menu.addAction(tr("Rename…"), this, [=, this] {
        askForName(*this, tr("What is the album called?"), QString::fromStdString(name),
                   [=, this](const std::string& now) {
                       workspace_->picks.edit(tr("renaming an album"),
                                              [=](Picks& picks) { picks.renameAlbum(name, now); });
                       follow(now);
                   });
    });
    menu.addAction(tr("Delete the album"), this, [=, this] {
        workspace_->picks.edit(
            tr("deleting an album"), [=](Picks& picks) { picks.removeAlbum(name); },
            tr("The album is deleted, and its photos stay."));
        follow({});
    });
}

void PicksList::contextMenuEvent(QContextMenuEvent* event) {
    const Entry entry =
        entryOf(event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(menu, &QMenu::aboutToHide, this, &PicksList::restoreMark);
    if (entry.kind == Kind::Album) {
        fillAlbumMenu(*menu, entry.name);
    } else if (entry.kind == Kind::Search) {
        menu->addAction(tr("Delete the search"), this, [this, entry] {
            workspace_->picks.edit(
                tr("deleting a search"), [=](Picks& picks) { picks.searches.erase(entry.name); },
                tr("The search is deleted."));
        });
    }
    menu->addSeparator();
    menu->addAction(tr("New album…"), this, &PicksList::askForNewAlbum);
    menu->popup(event->globalPos());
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
    restoreMark();
}

void PicksList::dropEvent(QDropEvent* event) {
    const Entry entry = entryOf(itemAt(event->position().toPoint()));
    if (const auto* grid = qobject_cast<PhotoGrid*>(event->source())) {
        const std::vector<PhotoId> photos = grid->selectedPhotos()->ids();
        entry.kind == Kind::Album ? workspace_->picks.addToAlbum(entry.name, photos)
                                  : workspace_->picks.toggleFavourite(photos);
    }
    restoreMark();
}

} // namespace semblance::ui
