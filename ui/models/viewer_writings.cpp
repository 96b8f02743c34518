#include "ui/models/viewer_writings.h"

#include "core/collection/writing_index.h"
#include "ui/models/session.h"

namespace semblance::ui {

ViewerWritings::ViewerWritings(const Session& session) : session_(&session) {
    connect(&session, &Session::resultsAdded, this, &ViewerWritings::lookUp);
    connect(&session, &Session::writingSwitched, this, &ViewerWritings::lookUp);
    connect(&lookingUp_, &Task::failed, this, &ViewerWritings::failed);
}

void ViewerWritings::want(std::vector<Photo> photos, std::string sought) {
    photos_ = std::move(photos);
    sought_ = std::move(sought);
    if (photos_.empty()) {
        lookingUp_.stop();
        read_.clear();
    }
    lookUp();
}

const ViewerWritings::Read* ViewerWritings::find(PhotoId photo) const {
    const auto found = read_.find(photo);
    return found != read_.end() ? &found->second : nullptr;
}

void ViewerWritings::lookUp() {
    if (photos_.empty()) {
        return;
    }
    lookingUp_.start(
        [photos = photos_, sought = sought_, collection = session_->shown()](Job&) {
            std::map<PhotoId, Read> all;
            for (const Photo& photo : photos) {
                Read& read = all[photo.key.id];
                read.writing = writingIn(photo, collection);
                if (read.writing) {
                    read.found = writtenWordsFound(*read.writing, sought);
                }
            }
            return all;
        },
        [this](std::map<PhotoId, Read> read) {
            read_ = std::move(read);
            Q_EMIT arrived();
        });
}

} // namespace semblance::ui
