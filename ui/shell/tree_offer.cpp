#include "ui/shell/tree_offer.h"

#include "core/settings/choice_labels.h"
#include "core/settings/presets.h"
#include "ui/widgets/controls.h"

namespace semblance::ui {

TreeOffer::TreeOffer(Workspace& workspace) : workspace_(&workspace) {
    QPushButton* accept = button(tr("Train it"), "primary");
    QPushButton* decline = button(tr("Not now"), "quiet");
    accept->setObjectName("acceptTree");
    decline->setObjectName("declineTree");
    QWidget* text = framed(
        column({paragraph(tr("A better model is ready to learn from your photos."), "strong"),
                paragraph(tr("It finds better matches and sorts its topics into groups. Nothing is "
                             "downloaded, and the Tune page can bring the present model back."))},
               2));
    withLook(this, "foot")->setLayout(row({Wide{text}, decline, accept}, 8, {18, 8, 14, 8}));
    setObjectName("treeOffer");

    for (const QPushButton* answer : {accept, decline}) {
        connect(answer, &QPushButton::clicked, this, [this] {
            isAnswered_ = true;
            refresh();
        });
    }
    connect(accept, &QPushButton::clicked, &workspace.session, &Session::trainTree);
    connect(decline, &QPushButton::clicked, this, [this] {
        workspace_->preferences->set("tree_declined", true);
        Q_EMIT workspace_->message(
            tr("You can train it at any time with the preset “%1” on the Tune page.")
                .arg(QString::fromStdString(labelOfChoice("recognise"))));
    });
    connect(&workspace.session, &Session::snapshotChanged, this, &TreeOffer::refresh);
    hide();
}

void TreeOffer::refresh() {
    const auto& snapshot = workspace_->session.snapshot();
    setVisible(!isAnswered_ && snapshot && lacksTree(*snapshot->settings) &&
               !workspace_->preferences->value("tree_declined").toBool());
}

} // namespace semblance::ui
