#include "ui/widgets/notice.h"

#include "ui/widgets/controls.h"

namespace semblance::ui {

NoticeOr::NoticeOr(QWidget* content)
    : title_(paragraph({}, "heading")),
      detail_(paragraph({}, "muted")),
      action_(button({}, "primary")) {
    title_->setObjectName("noticeTitle");
    title_->setAlignment(Qt::AlignCenter);
    detail_->setAlignment(Qt::AlignCenter);
    QWidget* text = framed(
        column({Stretch{}, title_, detail_, 6, row({Stretch{}, action_, Stretch{}}), Stretch{}}));
    text->setMaximumWidth(520);
    addWidget(content);
    addWidget(framed(row({Wide{text}}, 0, {24, 24, 24, 24})));
    connect(action_, &QPushButton::clicked, this, &NoticeOr::actionChosen);
}

void NoticeOr::showContent() {
    setCurrentIndex(0);
}

void NoticeOr::showNotice(const QString& title, const QString& detail, const QString& action) {
    title_->setText(title);
    detail_->setText(detail);
    action_->setText(action);
    action_->setVisible(!action.isEmpty());
    setCurrentIndex(1);
}

} // namespace semblance::ui
