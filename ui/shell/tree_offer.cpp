#include "ui/shell/tree_offer.h"

#include "core/settings/presets.h"
#include "ui/widgets/controls.h"

namespace semblance::ui {

TreeOffer::TreeOffer(Workspace& workspace) : workspace_(&workspace) {
    QPushButton* accept = button("Train it", "primary");
    QPushButton* decline = button("Not now", "quiet");
    accept->setObjectName("acceptTree");
    decline->setObjectName("declineTree");
    QWidget* text = framed(column(
        {label("A better model is ready to learn from your photos", "strong"),
         paragraph(
             "It ranks better, and sorts its topics into a tree. It learns from what is stored, "
             "so no photo is read again, and Undo on the Tune page brings this one back.")},
        2));
    withLook(this, "bar")->setLayout(row({Wide{text}, decline, accept}, 10, {18, 10, 14, 10}));
    setObjectName("treeOffer");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    for (const QPushButton* answer : {accept, decline}) {
        connect(answer, &QPushButton::clicked, this, [this] {
            isAnswered_ = true;
            refresh();
        });
    }
    connect(accept, &QPushButton::clicked, &workspace.session, &Session::trainTree);
    connect(decline, &QPushButton::clicked, this, [this] {
        workspace_->preferences->set("tree_declined", true);
        Q_EMIT workspace_->message("The preset “recognise” on the Tune page has it at any time.");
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
