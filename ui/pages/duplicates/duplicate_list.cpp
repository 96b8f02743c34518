#include "ui/pages/duplicates/duplicate_list.h"

#include "ui/pages/duplicates/file_painter.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace semblance::ui {

DuplicateList::DuplicateList(DuplicateFiles::Kind kind, Thumbnails& thumbnails)
    : files_(new DuplicateFiles(kind, this)), painter_(new FilePainter(*files_, thumbnails, this)) {
    QListView::setModel(files_);
    setItemDelegate(painter_);
    setAccessibleName(tr("Photos that are alike. Space ticks one, and Enter compares it."));
    setFlow(LeftToRight);
    setWrapping(true);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(32);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&thumbnails, &Thumbnails::arrived, viewport(), qOverload<>(&QWidget::update));
    connect(files_, &DuplicateFiles::fatesChanged, viewport(), qOverload<>(&QWidget::update));
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            &DuplicateList::choiceChanged);
}

void DuplicateList::setDuplicates(std::shared_ptr<const Duplicates> found) {
    const int before = currentIndex().row();
    const PhotoId chosen = before >= 0 ? files_->at(before).photo->key.id : 0;
    const int offset = verticalScrollBar()->value();
    files_->setDuplicates(std::move(found));
    if (files_->size() == 0) {
        scrollToTop();
        return;
    }
    int row = files_->rowOf(chosen);
    if (row < 0) {
        row = std::clamp(before, 0, files_->size() - 1);
        row += leadsCopies(row) ? 1 : 0;
    }
    setAutoScroll(false);
    setCurrentIndex(files_->index(row));
    setAutoScroll(true);
    if (offset > 0) {
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(offset);
    }
}

bool DuplicateList::leadsCopies(int row) const {
    return files_->kind() != DuplicateFiles::Kind::Series && files_->at(row).first == row;
}

int DuplicateList::chosenRow() const {
    const int row = currentIndex().row();
    return row >= 0 && leadsCopies(row) ? row + 1 : row;
}

QModelIndex DuplicateList::copyAfter(int row, int direction) const {
    for (row += direction; row >= 0 && row < files_->size(); row += direction) {
        if (!leadsCopies(row)) {
            return files_->index(row);
        }
    }
    return currentIndex();
}

void DuplicateList::step(int direction) {
    setCurrentIndex(copyAfter(chosenRow(), direction));
}

QRect DuplicateList::tickBoxOf(int row) const {
    return painter_->tickBoxOf(row, visualRect(files_->index(row)));
}

// Up and Down pass over the files to keep, so that Space after either never ticks one of those.
QModelIndex DuplicateList::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    if (action == MoveLeft || action == MoveRight) {
        return files_->index(currentIndex().row() + (action == MoveLeft ? -1 : 1));
    }
    if ((action == MoveUp || action == MoveDown) &&
        files_->kind() != DuplicateFiles::Kind::Series) {
        return copyAfter(chosenRow(), action == MoveUp ? -1 : 1);
    }
    return QListView::moveCursor(action, modifiers);
}

void DuplicateList::keyPressEvent(QKeyEvent* event) {
    const int key = currentIndex().isValid() ? event->key() : 0;
    if (key == Qt::Key_Space) {
        files_->toggle(currentIndex().row());
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        Q_EMIT comparisonRequested();
    } else {
        QListView::keyPressEvent(event);
    }
}

bool DuplicateList::tickBy(const QMouseEvent& click) {
    const QModelIndex under = indexAt(click.pos());
    const QMargins reach(10, 10, 10, 10);
    if (click.button() != Qt::LeftButton || !under.isValid() ||
        !(tickBoxOf(under.row()) + reach).contains(click.pos())) {
        return false;
    }
    files_->toggle(under.row());
    return true;
}

void DuplicateList::mousePressEvent(QMouseEvent* event) {
    tickBy(*event);
    QListView::mousePressEvent(event);
}

void DuplicateList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!tickBy(*event) && event->button() == Qt::LeftButton && indexAt(event->pos()).isValid()) {
        Q_EMIT comparisonRequested();
    }
}

void DuplicateList::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        scheduleDelayedItemsLayout();
    }
    QListView::resizeEvent(event);
}

} // namespace semblance::ui
