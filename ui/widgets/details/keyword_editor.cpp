#include "ui/widgets/details/keyword_editor.h"

#include "ui/widgets/controls.h"

#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>

namespace semblance::ui {
namespace {

/// The tick that a keyword had before the person touched it.
constexpr int firstTickRole = Qt::UserRole;

QTreeWidgetItem* keywordItem(const QString& keyword, Qt::CheckState tick) {
    auto* item = new QTreeWidgetItem({keyword});
    item->setCheckState(0, tick);
    item->setData(0, firstTickRole, static_cast<int>(tick));
    item->setFlags(item->flags().setFlag(Qt::ItemIsUserTristate, tick == Qt::PartiallyChecked));
    return item;
}

} // namespace

/// Enter takes a typed keyword into the list, and is the dialog's only if there is none.
class KeywordEditor::Field : public QLineEdit {
public:
    explicit Field(KeywordEditor* editor) : editor_(editor) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
            !text().isEmpty()) {
            editor_->enterTyped();
            event->accept();
        } else {
            QLineEdit::keyPressEvent(event);
        }
    }

private:
    KeywordEditor* editor_;
};

KeywordEditor::KeywordEditor() : field_(new Field(this)), list_(new QTreeWidget) {
    field_->setObjectName("newKeyword");
    field_->setAccessibleName(tr("Add a keyword"));
    field_->setPlaceholderText(tr("Type a keyword and press Enter"));
    list_->setObjectName("keywords");
    list_->setAccessibleName(tr("These are the keywords. Space ticks one, or takes it away."));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    list_->setFixedHeight(112);
    setLayout(column({field_, list_}, 4));
    setFocusProxy(field_);
}

void KeywordEditor::setKeywords(const std::vector<SharedDetails::Keyword>& keywords, Index photos) {
    QList<QTreeWidgetItem*> items;
    for (const auto& [text, count] : keywords) {
        items << keywordItem(QString::fromStdString(text),
                             count < photos ? Qt::PartiallyChecked : Qt::Checked);
        if (count < photos) {
            items.back()->setText(1, tr("%L1 of %L2").arg(count).arg(photos));
            items.back()->setForeground(1, palette().placeholderText());
        }
    }
    list_->addTopLevelItems(items);
}

void KeywordEditor::setCompletions(const std::vector<std::string>& keywords) {
    QStringList texts(std::ssize(keywords));
    std::ranges::transform(keywords, texts.begin(), QString::fromStdString);
    auto* completer = new QCompleter(texts, field_);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->popup()->setObjectName("completions");
    field_->setCompleter(completer);
}

QStringList KeywordEditor::typed() const {
    QStringList keywords;
    for (const QString& part : field_->text().split(',')) {
        keywords << part.simplified();
    }
    keywords.removeAll({});
    return keywords;
}

void KeywordEditor::enterTyped() {
    for (const QString& keyword : typed()) {
        QTreeWidgetItem* item = list_->findItems(keyword, Qt::MatchFixedString).value(0);
        if (item == nullptr) {
            item = keywordItem(keyword, Qt::Unchecked);
            list_->insertTopLevelItem(0, item);
        }
        item->setCheckState(0, Qt::Checked);
        list_->scrollToItem(item);
    }
    if (const QCompleter* completer = field_->completer()) {
        completer->popup()->hide();
    }
    field_->clear();
}

void KeywordEditor::addTo(PhotoEdit& edit) const {
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        const QTreeWidgetItem& item = *list_->topLevelItem(row);
        if (const Qt::CheckState tick = item.checkState(0);
            tick != item.data(0, firstTickRole).toInt()) {
            (tick == Qt::Checked ? edit.keywords : edit.removedKeywords)
                .push_back(item.text(0).toStdString());
        }
    }
    for (const QString& keyword : typed()) {
        edit.keywords.push_back(keyword.toStdString());
    }
}

} // namespace semblance::ui
