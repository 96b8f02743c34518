#include "ui/widgets/segments.h"

#include "ui/widgets/controls.h"

#include <QApplication>

namespace semblance::ui {

Segments::Segments(const QStringList& choices) {
    withLook(this, "segments")->setLayout(row({}, 2, {2, 2, 2, 2}));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setChoices(choices);
    connect(&buttons_, &QButtonGroup::idToggled, this, [this](int index, bool on) {
        if (on) {
            // A click takes no focus, and would leave its ring on the choice before.
            if (isAncestorOf(QApplication::focusWidget())) {
                choice(index)->setFocus();
            }
            Q_EMIT changed(index);
        }
    });
}

void Segments::setChoices(const QStringList& choices) {
    const QSignalBlocker quiet(buttons_);
    const auto count = static_cast<int>(choices.size());
    const int kept = std::max(0, std::min(current(), count - 1));
    while (buttons_.buttons().size() > count) {
        delete buttons_.buttons().back();
    }
    for (int index = 0; index < count; ++index) {
        if (choice(index) == nullptr) {
            QPushButton* segment = button({}, "segment");
            segment->setCheckable(true);
            buttons_.addButton(segment, index);
            layout()->addWidget(segment);
        }
        choice(index)->setText(choices[index]);
    }
    setCurrent(kept);
}

void Segments::setCurrent(int index) const {
    if (QAbstractButton* segment = choice(index)) {
        segment->setChecked(true);
    }
}

QStringList layerNames(int layers) {
    QStringList names;
    for (int layer = 1; layer <= layers; ++layer) {
        names << QObject::tr("Layer %1").arg(layer);
    }
    return names;
}

} // namespace semblance::ui
