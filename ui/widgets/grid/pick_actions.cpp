#include "ui/widgets/grid/pick_actions.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/details/details_dialog.h"
#include "ui/widgets/name_prompt.h"

namespace semblance::ui {

PickActions::PickActions(Workspace& workspace, QWidget& owner,
                         std::function<std::vector<PhotoId>()> selection)
    : QObject(&owner), workspace_(&workspace), owner_(&owner), selection_(std::move(selection)) {
    PicksModel* picks = &workspace.picks;
    for (int stars = 0; stars <= 5; ++stars) {
        stars_ << add(stars == 0 ? tr("No stars") : QString(stars, u'★'), QString::number(stars),
                      [=](const auto& photos) { picks->setStars(photos, stars); });
    }
    favourite_ =
        add(tr("Favourite"), Qt::Key_H, std::bind_front(&PicksModel::toggleFavourite, picks));
    toggle_ = add({}, Qt::Key_B, [this](const auto&) { toggleInAlbum(); });
    add(tr("Add to an album"), Qt::SHIFT | Qt::Key_B, [this](const auto&) { chooseAlbum(); });
    remove_ =
        add(tr("Take out of this album"), QKeySequence::Delete, [this, picks](const auto& photos) {
            if (const std::string album = albumOnShow(); !album.empty()) {
                picks->takeOutOfAlbum(album, photos);
            }
        });
    moves_ = {add(tr("Move earlier in this album"), Qt::CTRL | Qt::SHIFT | Qt::Key_Left,
                  [this](const auto& photos) { moveBy(photos, -1); }),
              add(tr("Move later in this album"), Qt::CTRL | Qt::SHIFT | Qt::Key_Right,
                  [this](const auto& photos) { moveBy(photos, 1); })};
    corrections_ = {add(tr("Edit details…"), Qt::Key_E, [this](const auto&) { editDetails(); }),
                    add(tr("Turn left"), Qt::SHIFT | Qt::Key_R, [this](const auto&) { turn(-1); }),
                    add(tr("Turn right"), Qt::Key_R, [this](const auto&) { turn(1); })};
}

void PickActions::toggleInAlbum() const {
    PicksModel& picks = workspace_->picks;
    picks.lastAlbum().empty() ? chooseAlbum() : picks.toggleInLastAlbum(selection_());
}

QString PickActions::toggleInAlbumText() const {
    const PicksModel& picks = workspace_->picks;
    if (picks.lastAlbum().empty()) {
        return tr("Add to an album");
    }
    const bool areIn =
        std::ranges::all_of(selection_(), std::bind_front(&PicksModel::isInLastAlbum, &picks));
    return (areIn ? tr("Take out of “%1”") : tr("Add to “%1”"))
        .arg(QString::fromStdString(picks.lastAlbum()));
}

// The grids of other pages are not held to the search's filter.
std::string PickActions::albumOnShow() const {
    const Picks& picks = workspace_->picks.current();
    const std::optional<std::string> album =
        picks.albumCalled(workspace_->search.query().filter.album);
    if (!album) {
        return {};
    }
    const std::vector<PhotoId>& listed = picks.albums.at(*album);
    const std::unordered_set<PhotoId> members(listed.begin(), listed.end());
    return std::ranges::all_of(selection_(), [&](PhotoId photo) { return members.contains(photo); })
               ? *album
               : std::string();
}

void PickActions::editDetails() const {
    new DetailsDialog(*workspace_, selection_(), owner_);
}

void PickActions::turn(int quarters) const {
    workspace_->picks.correct(tr("turning photos"), selection_(), {.quarterTurns = quarters});
}

QAction* PickActions::add(const QString& text, const QKeySequence& shortcut,
                          const std::function<void(const std::vector<PhotoId>&)>& handler) {
    QAction* action = owner_->addAction(text, shortcut, this, [this, handler] {
        if (const std::vector<PhotoId> photos = selection_(); !photos.empty()) {
            handler(photos);
        }
    });
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setShortcutVisibleInContextMenu(true);
    return action;
}

void PickActions::fill(QMenu& menu) const {
    menu.addMenu(tr("Stars"))->addActions(stars_);
    menu.addAction(favourite_);
    const std::string onShow = albumOnShow();
    if (const std::string filled = workspace_->picks.lastAlbum();
        !filled.empty() && filled != onShow) {
        toggle_->setText(plainCaption(toggleInAlbumText()));
        menu.addAction(toggle_);
    }
    fillAlbums(*menu.addMenu(tr("Add to an album")));
    if (!onShow.empty()) {
        menu.addAction(remove_);
    }
    if (canReorder()) {
        menu.addActions(moves_);
    }
    menu.addSeparator();
    menu.addActions(corrections_);
}

void PickActions::fillAlbums(QMenu& menu) const {
    const auto addTo = [picks = &workspace_->picks, photos = selection_()](
                           const std::string& album) { picks->addToAlbum(album, photos); };
    menu.addAction(tr("A new album…"), owner_, [owner = owner_, addTo] {
        askForName(*owner, tr("What is the new album called?"), {}, addTo);
    });
    for (const auto& [name, members] : workspace_->picks.current().albums) {
        menu.addAction(plainCaption(QString::fromStdString(name)), owner_,
                       [addTo, name = name] { addTo(name); });
    }
}

void PickActions::chooseAlbum() const {
    auto* menu = new QMenu(owner_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillAlbums(*menu);
    if (menu->actions().size() == 1) {
        menu->actions().front()->trigger();
        menu->deleteLater();
        return;
    }
    menu->setActiveAction(menu->actions().front());
    menu->popup(owner_->mapToGlobal(owner_->rect().center()));
}

bool PickActions::canReorder() const {
    const Query& query = workspace_->search.query();
    return query.browses() && !query.filter.album.empty() && query.order == PhotoOrder::Album;
}

void PickActions::moveBefore(PhotoId next) const {
    workspace_->picks.edit(tr("ordering an album"),
                           [album = workspace_->search.query().filter.album, photos = selection_(),
                            next](Picks& picks) { picks.moveInAlbum(album, photos, next); });
}

void PickActions::moveBy(const std::vector<PhotoId>& photos, int way) const {
    if (canReorder() && workspace_->search.results()) {
        const std::vector<Match>& listed = workspace_->search.results()->matches;
        const auto end =
            std::ranges::find(listed, way < 0 ? photos.front() : photos.back(), &Match::photo) -
            listed.begin();
        const auto next = std::max<std::ptrdiff_t>(0, end + (way < 0 ? -1 : 2));
        moveBefore(next < std::ssize(listed) ? listed[next].photo : 0);
    }
}

} // namespace semblance::ui
