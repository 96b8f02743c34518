#pragma once

#include "ui/models/session.h"
#include "ui/widgets/notice.h"

namespace semblance::ui {

/// Says why there is no model, or no photo, yet. `waiting` tells what will appear once there is.
/// The notice's action should lead to Session::resume().
inline void explainAbsence(NoticeOr& notice, const Session& session, const QString& waiting) {
    switch (session.state()) {
    case Session::State::Working:
        notice.showNotice(session.catalogue()->photos.empty() ? "Looking for photos"
                                                              : "Learning from your photos",
                          waiting);
        break;
    case Session::State::Stopped:
        notice.showNotice("Paused", "What was done is kept. " + waiting, "Go on");
        break;
    case Session::State::Failed:
        notice.showNotice("That did not work", session.failure(), "Try again");
        break;
    case Session::State::Damaged:
        notice.showNotice("The library is damaged",
                          session.failure() + "\n\nRebuilding reads the photos again, and keeps "
                                              "all that can be read of the catalogue.",
                          "Rebuild the library");
        break;
    default:
        if (session.catalogue()->photos.empty()) {
            notice.showNotice("No photos here",
                              "Put some in this folder, or drop another folder on the window.",
                              "Look again");
        } else {
            notice.showNotice("One moment", waiting);
        }
    }
}

} // namespace semblance::ui
