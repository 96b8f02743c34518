#include "ui/pages/photos/text_coverage.h"

#include "core/search/embedding_index.h"
#include "ui/widgets/controls.h"

namespace semblance::ui {

TextCoverage::TextCoverage(Workspace& workspace)
    : workspace_(&workspace), words_(new ElidedLabel("caption")) {
    QPushButton* turnOn = button("Turn on search by text…", "link");
    turnOn->setObjectName("turnOnText");
    turnOn_ = turnOn;
    setLayout(row({words_, turnOn, Stretch{}}, 4, {10, 0, 0, 0}));

    connect(turnOn, &QPushButton::clicked, &workspace, &Workspace::recognitionDialogRequested);
    connect(&workspace.search, &SearchState::resultsChanged, this, &TextCoverage::refresh);
    for (const auto change :
         {&Session::catalogueChanged, &Session::embeddingsChanged, &Session::recognitionChanged}) {
        connect(&workspace.session, change, this, &TextCoverage::refresh);
    }
    hide();
}

void TextCoverage::refresh() {
    const CollectionState& shown = workspace_->session.shown();
    const Index covered = shown.embeddings ? shown.embeddings->size() : 0;
    const Index all = std::ssize(shown.catalogue->photos);
    const bool isOn = workspace_->session.recognition() == Recognition::ObjectsAndText;
    if (!isOn) {
        words_->setText("Only names, keywords and captions are searched.");
    } else if (covered == 0) {
        words_->setText(
            "Only names are searched until the first photos are ready for search by text.");
    } else {
        words_->setText(QString("%L1 of %2 can be searched by text so far.")
                            .arg(covered)
                            .arg(counted(all, "photo")));
    }
    turnOn_->setVisible(!isOn);
    const auto& results = workspace_->search.results();
    setVisible(covered < all && results && results->sentence.phrase.saysAnything());
}

} // namespace semblance::ui
