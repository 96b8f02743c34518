#pragma once

#include "ui/models/workspace.h"

#include <QCoreApplication>
#include <QMenu>

namespace semblance::ui {

/// Stars, favourites, albums and corrections for the photos that are selected in a widget, by menu
/// or by key.
class PickActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(PickActions)

public:
    PickActions(Workspace& workspace, QWidget& owner,
                std::function<std::vector<PhotoId>()> selection);

    void fill(QMenu& menu) const;
    /// Into the album being filled, or out of it again. It asks for an album if there is none.
    void toggleInAlbum() const;
    /// What that would do, in words.
    [[nodiscard]] QString toggleInAlbumText() const;
    /// The album that is being looked at, if all the selected photos are in it; else empty.
    [[nodiscard]] std::string albumOnShow() const;
    void editDetails() const;
    /// Clockwise.
    void turn(int quarters) const;
    /// Whether the photos are an album's, in its own order.
    [[nodiscard]] bool canReorder() const;
    /// Puts the selected ones before `next`, or at the end.
    void moveBefore(PhotoId next) const;

private:
    QAction* add(const QString& text, const QKeySequence& shortcut,
                 const std::function<void(const std::vector<PhotoId>&)>& handler);
    void fillAlbums(QMenu& menu) const;
    void chooseAlbum() const;
    void moveBy(const std::vector<PhotoId>& photos, int way) const;

    Workspace* workspace_;
    QWidget* owner_;
    std::function<std::vector<PhotoId>()> selection_;
    QList<QAction*> stars_;
    QAction* favourite_;
    QAction* toggle_;
    QAction* remove_;
    QList<QAction*> moves_;
    QList<QAction*> corrections_;
};

} // namespace semblance::ui
