#include "ui/pages/photos/text_coverage.h"

#include "core/search/embedding_index.h"
#include "ui/widgets/controls.h"

namespace semblance::ui {
namespace {

constexpr auto writingOfferedKey = "writing_offered";

} // namespace

TextCoverage::TextCoverage(Workspace& workspace)
    : workspace_(&workspace),
      words_(paragraph()),
      turnOn_(button(tr("Turn on search by description…"), "link")),
      read_(button(tr("Also find words written in photos…"), "link")) {
    turnOn_->setObjectName("turnOnText");
    read_->setObjectName("offerWriting");
    words_->setContentsMargins(6, 0, 0, 0);
    setLayout(
        column({words_, row({turnOn_, Stretch{}}), row({read_, Stretch{}})}, 0, {4, 0, 0, 0}));

    connect(turnOn_, &QPushButton::clicked, &workspace, &Workspace::recognitionDialogRequested);
    connect(read_, &QPushButton::clicked, &workspace, &Workspace::writingDialogRequested);
    // Whoever has seen the dialog knows of it, and is not reminded at every search.
    connect(&workspace, &Workspace::writingDialogRequested, this, [this] {
        workspace_->preferences->set(writingOfferedKey, true);
        refresh();
    });
    connect(&workspace.search, &SearchState::resultsChanged, this, &TextCoverage::refresh);
    for (const auto change : {&Session::catalogueChanged, &Session::embeddingsChanged,
                              &Session::recognitionChanged, &Session::writingSwitched}) {
        connect(&workspace.session, change, this, &TextCoverage::refresh);
    }
    hide();
}

void TextCoverage::refresh() {
    const Session& session = workspace_->session;
    const CollectionState& shown = session.shown();
    const Index covered = shown.embeddings ? shown.embeddings->size() : 0;
    const Index all = session.itemCount();
    const bool isOn = session.recognition() == Recognition::ObjectsAndText;
    if (!isOn) {
        words_->setText(shown.writing
                            ? tr("Only names, keywords, captions and written words are searched.")
                            : tr("Only names, keywords and captions are searched."));
    } else if (covered == 0) {
        words_->setText(tr(
            "Only names are searched until the first photos are ready for search by description."));
    } else {
        words_->setText(tr("%L1 of %Ln photo(s) can be searched by description so far.", nullptr,
                           static_cast<int>(all))
                            .arg(covered));
    }
    const bool offersWriting =
        !shown.writing && !workspace_->preferences->value(writingOfferedKey).toBool();
    words_->setVisible(covered < all);
    turnOn_->setVisible(!isOn);
    read_->setVisible(offersWriting);
    const auto& results = workspace_->search.results();
    setVisible((covered < all || offersWriting) && results &&
               results->sentence.phrase.saysAnything());
}

} // namespace semblance::ui
