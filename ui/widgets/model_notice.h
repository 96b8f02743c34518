#pragma once

#include "ui/models/session.h"
#include "ui/widgets/notice.h"

namespace semblance::ui {

/// Says why there is no model, or no photo, yet. `waiting` tells what will appear once there is.
/// The notice's action should lead to Session::resume().
inline void explainAbsence(NoticeOr& notice, const Session& session, const QString& waiting) {
    switch (session.state()) {
    case Session::State::Working:
        notice.showNotice(session.catalogue()->photos.empty()
                              ? QObject::tr("Looking for photos")
                              : QObject::tr("Learning from your photos"),
                          waiting);
        break;
    case Session::State::Stopped:
        notice.showNotice(QObject::tr("Paused"),
                          QObject::tr("Everything that was read so far is kept.") + " " + waiting,
                          QObject::tr("Continue"));
        break;
    case Session::State::Failed:
        notice.showNotice(QObject::tr("That did not work"), session.failure(),
                          QObject::tr("Try again"));
        break;
    case Session::State::Damaged:
        notice.showNotice(
            QObject::tr("The library is damaged"),
            session.failure() + "\n\n" +
                QObject::tr("Your photos are not harmed. Rebuilding reads them again, and keeps "
                            "all that can be saved of your albums, names and other changes."),
            QObject::tr("Rebuild the library"));
        break;
    default:
        if (session.catalogue()->photos.empty()) {
            notice.showNotice(
                QObject::tr("No photos here"),
                QObject::tr(
                    "Put some photos in this folder, or drop another folder on the window."),
                QObject::tr("Look again"));
        } else {
            notice.showNotice(QObject::tr("One moment"), waiting);
        }
    }
}

} // namespace semblance::ui
