#include "ui/widgets/marks_bar.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

namespace semblance::ui {

MarksBar::MarksBar(Workspace& workspace)
    : workspace_(&workspace), heart_(iconButton("heart", tr("Favourite (H)"))) {
    QBoxLayout* buttons = row({}, 0);
    for (int stars = 1; stars <= 5; ++stars) {
        QToolButton* star = stars_.emplace_back(
            iconButton("star", tr("%Ln star(s) (%1)", nullptr, stars).arg(stars)));
        star->setObjectName(QString("star%1").arg(stars));
        star->setFixedSize(22, 26);
        star->setIconSize({15, 15});
        connect(star, &QToolButton::clicked, this, [this, stars] {
            workspace_->picks.setStars({photo_}, stars == rating_ ? 0 : stars);
        });
        buttons->addWidget(withLook(star, "tight"));
    }
    heart_->setIconSize({15, 15});
    connect(heart_, &QToolButton::clicked, this,
            [this] { workspace_->picks.toggleFavourite({photo_}); });
    buttons->addWidget(heart_);
    setLayout(buttons);
    connect(&workspace.session, &Session::picksChanged, this, &MarksBar::refresh);
    connect(&workspace.session, &Session::catalogueChanged, this, &MarksBar::refresh);
}

void MarksBar::setPhoto(PhotoId photo) {
    photo_ = photo;
    refresh();
}

void MarksBar::refresh() {
    const Photo* photo = workspace_->session.catalogue()->find(photo_);
    const Picks& picks = workspace_->picks.current();
    rating_ = photo != nullptr ? picks.ratingOf(*photo).value_or(0) : 0;
    for (int stars = 0; QToolButton * star : stars_) {
        star->setIcon(++stars <= rating_ ? icon("star-filled", colours().accent) : icon("star"));
    }
    heart_->setIcon(photo != nullptr && picks.isFavourite(*photo)
                        ? icon("heart-filled", colours().accent)
                        : icon("heart"));
}

} // namespace semblance::ui
