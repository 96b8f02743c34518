#include "ui/widgets/grid/keep_current.h"

#include "ui/widgets/grid/photo_grid.h"

namespace semblance::ui {

void keepCurrent(PhotoGrid& grid, Workspace& workspace) {
    const Session* session = &workspace.session;
    auto* relisting = new Task(&grid);
    QObject::connect(session, &Session::catalogueChanged, &grid, [&grid, session, relisting] {
        if (grid.photos()->tiles.empty()) {
            return;
        }
        relisting->start(
            [before = grid.photos(), catalogue = session->catalogue()](Job&) {
                return PhotoList::of(catalogue, before->matches(), before->captions);
            },
            [&grid, before = grid.photos()](SharedPhotoList photos) {
                if (grid.photos() == before) {
                    grid.setPhotos(std::move(photos), PhotoGrid::Scroll::Stay);
                }
            });
    });
}

} // namespace semblance::ui
