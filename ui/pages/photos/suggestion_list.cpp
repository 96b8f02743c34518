#include "ui/pages/photos/suggestion_list.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>

namespace semblance::ui {
namespace {

constexpr int suggestionHeight = 30;
constexpr int widestSuggestions = 460;

QString kindText(std::optional<TermKind> kind) {
    const std::array names{SuggestionList::tr("Place"),   SuggestionList::tr("Person"),
                           SuggestionList::tr("Keyword"), SuggestionList::tr("Album"),
                           SuggestionList::tr("Topic"),   SuggestionList::tr("Date")};
    return kind ? names.at(static_cast<std::size_t>(*kind)) : SuggestionList::tr("As plain words");
}

} // namespace

SuggestionList::SuggestionList(Workspace& workspace, QWidget& field, QWidget& head)
    : QTreeWidget(&field), workspace_(&workspace), field_(&field), head_(&head) {
    setObjectName("suggestions");
    setAccessibleName(tr("Suggestions"));
    setFocusPolicy(Qt::NoFocus);
    setColumnCount(3);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    hide();
    head.installEventFilter(this);
    connect(this, &QTreeWidget::itemClicked, this,
            [this](QTreeWidgetItem* item) { choose(indexOfTopLevelItem(item)); });
    workspace.reportFailuresOf(suggesting_);
}

void SuggestionList::prepare() {
    suggesting_.start(
        [catalogue = workspace_->session.catalogue()](Job&) { prepareSuggestions(*catalogue); },
        [] {});
}

void SuggestionList::suggest() {
    const SearchState& search = workspace_->search;
    suggesting_.start([query = search.query(), collection = workspace_->session.shown(),
                       names = search.topicNames()](
                          Job& job) { return suggestionsFor(query, collection, names.get(), job); },
                      [this, text = search.query().text](std::vector<Suggestion> suggestions) {
                          text_ = text;
                          showSuggestions(std::move(suggestions));
                      });
}

void SuggestionList::dismiss() {
    suggesting_.stop();
    hide();
}

void SuggestionList::showSuggestions(std::vector<Suggestion> suggestions) {
    suggestions_ = std::move(suggestions);
    clear();
    for (const Suggestion& suggestion : suggestions_) {
        const QString label = QString::fromStdString(suggestion.label).simplified();
        auto* item = new QTreeWidgetItem(
            this, {suggestion.kind ? label : "“" + label + "”", kindText(suggestion.kind),
                   suggestion.count > 0 ? QString("%L1").arg(suggestion.count) : QString()});
        item->setSizeHint(0, {0, suggestionHeight});
        item->setForeground(1, colours().muted);
        item->setForeground(2, colours().muted);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    QWidget* page = field_->window();
    if (parentWidget() != page) {
        setParent(page);
    }
    ensurePolished();
    const QSize frame = size() - maximumViewportSize();
    resize(std::min(field_->width(), widestSuggestions),
           topLevelItemCount() * suggestionHeight + frame.height());
    moveBelowHead();
    setVisible(!suggestions_.empty() && field_->hasFocus());
    raise();
}

void SuggestionList::moveBelowHead() {
    move(head_->mapTo(parentWidget(), QPoint(field_->x(), head_->height() + 4)));
}

bool SuggestionList::eventFilter(QObject* watched, QEvent* event) {
    if (watched == head_ && event->type() == QEvent::Resize && isVisible()) {
        moveBelowHead();
    }
    return QTreeWidget::eventFilter(watched, event);
}

bool SuggestionList::takeKey(int key) {
    const int row = selectedItems().empty() ? -1 : indexOfTopLevelItem(currentItem());
    if (!isVisible()) {
        return false;
    }
    if (key == Qt::Key_Down || key == Qt::Key_Up) {
        clearSelection();
        setCurrentItem(
            topLevelItem(std::min(row + (key == Qt::Key_Down ? 1 : -1), topLevelItemCount() - 1)));
    } else if (key == Qt::Key_Escape) {
        dismiss();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && row >= 0) {
        choose(row);
    } else {
        return false;
    }
    return true;
}

void SuggestionList::choose(int row) {
    if (workspace_->search.query().text == text_) {
        const Suggestion chosen = suggestions_.at(row);
        dismiss();
        workspace_->search.reword(chosen.text, chosen.filter);
    }
}

} // namespace semblance::ui
