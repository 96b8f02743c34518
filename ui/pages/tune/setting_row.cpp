#include "ui/pages/tune/setting_row.h"

#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/settings/choice_labels.h"
#include "core/settings/presets.h"
#include "ui/async/sentence.h"
#include "ui/pages/tune/settings_text.h"
#include "ui/widgets/controls.h"

#include <QEvent>

#include <cmath>
#include <set>

namespace semblance::ui {
namespace {

/// Round values in about equal ratios. None for a setting that is only ever typed or chosen.
std::vector<double> stopsOf(const Setting& setting) {
    const Setting::Range& range = setting.range;
    if (!range.only.empty() || !range.words.empty() || range.highest > 1e6) {
        return {};
    }
    const Setting::Value defaults = setting.field.read({});
    std::set<double> stops{range.lowest, range.highest};
    for (int power = -4; power < 17; ++power) {
        for (const double digits : setting.field.whole
                                       ? std::vector{1.0, 1.25, 1.5, 1.75}
                                       : std::vector{1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0}) {
            const double stop = setting.field.whole ? std::round(digits * std::exp2(power))
                                                    : digits * std::pow(10, power);
            if (stop > std::max(range.lowest, range.lowest == 0 ? 0.009 : 0) &&
                stop < range.highest) {
                stops.insert(stop);
            }
        }
    }
    if (setting.field.whole) {
        stops.insert(defaults.begin(), defaults.end());
    }
    return {stops.begin(), stops.end()};
}

/// Lets the wheel scroll the form, where it would otherwise change what passes under the pointer.
class WheelPasser : public QObject {
public:
    explicit WheelPasser(QWidget* control) : QObject(control) { control->installEventFilter(this); }

    bool eventFilter(QObject* /*control*/, QEvent* event) override {
        if (event->type() == QEvent::Wheel) {
            event->ignore();
        }
        return event->type() == QEvent::Wheel;
    }
};

} // namespace

SettingRow::SettingRow(const Setting& setting, Assign assign)
    : setting_(&setting),
      assign_(std::move(assign)),
      stops_(stopsOf(setting)),
      reset_(iconButton("reset", tr("Back to the default"))),
      sliderSlot_(column({}, 0)),
      refusal_(paragraph({}, "warning")) {
    setObjectName(QString::fromUtf8(setting.name));
    reset_->setObjectName("reset");
    reset_->setIconSize({14, 14});
    refusal_->setObjectName("refusal");
    connect(reset_, &QToolButton::clicked, this,
            [this] { propose(setting_->field.read(usualBeside(shown_))); });
    QLabel* title = paragraph(settingLabel(setting), "strong");
    title->setToolTip(plainToolTip(tr("On the command line, this is “%1”.").arg(objectName())));
    QBoxLayout* help = row({Wide{paragraph(QString::fromStdString(translated(setting.help)))}}, 0);
    if (setting.field.longestList > 0) {
        help->addLayout(makeListButtons());
    }
    QBoxLayout* top = row({Wide{title}, reset_}, 4);
    QWidget* editor = makeEditor();
    // Choices are words, which need a line of their own.
    (choices_ != nullptr ? sliderSlot_ : top)->addWidget(editor);
    setLayout(column({top, sliderSlot_, help, refusal_}, 2));
    setValueFrom({});
}

QWidget* SettingRow::makeEditor() {
    const Setting::Range& range = setting_->range;
    if (range.words.empty() && range.only.empty()) {
        field_ = new QLineEdit;
        field_->setAccessibleName(settingLabel(*setting_));
        field_->setAlignment(Qt::AlignRight);
        field_->setFixedWidth(setting_->field.longestList > 0 ? 104 : 68);
        connect(field_, &QLineEdit::editingFinished, this, [this] {
            if (field_->isModified()) {
                propose(field_->text());
            }
        });
        return field_;
    }
    choices_ = new QComboBox;
    choices_->setAccessibleName(settingLabel(*setting_));
    choices_->setFocusPolicy(Qt::StrongFocus);
    for (const std::string_view word : range.words) {
        choices_->addItem(QString::fromStdString(labelOfChoice(word)), QString::fromUtf8(word));
    }
    for (const double number : range.only) {
        choices_->addItem(QString::number(number), QString::number(number));
    }
    new WheelPasser(choices_);
    connect(choices_, &QComboBox::currentIndexChanged, this,
            [this] { propose(choices_->currentData().toString()); });
    return choices_;
}

QLayout* SettingRow::makeListButtons() {
    QToolButton* fewer = iconButton("minus", tr("One layer fewer"));
    QToolButton* more = iconButton("plus", tr("One layer more"));
    const auto resize = [this](int change) {
        Setting::Value value = setting_->field.read(shown_);
        value.resize(std::max<std::ptrdiff_t>(1, std::ssize(value) + change), value.back());
        propose(value);
    };
    connect(fewer, &QToolButton::clicked, this, [=] { resize(-1); });
    connect(more, &QToolButton::clicked, this, [=] { resize(1); });
    return row({fewer, more}, 0);
}

void SettingRow::setValueFrom(const Settings& settings) {
    shown_ = settings;
    const QString text = QString::fromStdString(setting_->text(settings));
    if (choices_ != nullptr) {
        const QSignalBlocker quiet(choices_);
        choices_->setCurrentIndex(choices_->findData(text));
    } else {
        field_->setText(text);
    }
    reset_->setEnabled(setting_->text(settings) != setting_->text(usualBeside(shown_)));
    refusal_->hide();
    if (!stops_.empty()) {
        showSliders();
    }
}

void SettingRow::showSliders() {
    const Setting::Value value = setting_->field.read(shown_);
    for (; sliders_.size() > value.size(); sliders_.pop_back()) {
        delete sliders_.back();
    }
    while (sliders_.size() < value.size()) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setAccessibleName(settingLabel(*setting_));
        slider->setMaximum(static_cast<int>(stops_.size()) - 1);
        slider->setPageStep(4);
        new WheelPasser(slider);
        connect(slider, &QSlider::valueChanged, this, [this, item = sliders_.size()](int stop) {
            Setting::Value moved = setting_->field.read(shown_);
            moved.at(item) = stops_.at(stop);
            propose(moved);
        });
        sliderSlot_->addWidget(sliders_.emplace_back(slider));
    }
    for (std::size_t item = 0; item < value.size(); ++item) {
        const auto nearest = std::ranges::min_element(
            stops_, {}, [&](double stop) { return std::abs(stop - value[item]); });
        const QSignalBlocker quiet(sliders_[item]);
        sliders_[item]->setValue(static_cast<int>(nearest - stops_.begin()));
    }
}

void SettingRow::propose(const Setting::Value& value) {
    Settings scratch;
    setting_->field.write(scratch, value);
    propose(QString::fromStdString(setting_->text(scratch)));
}

void SettingRow::propose(const QString& text) {
    bool isAllowed = false;
    try {
        Settings scratch;
        setting_->assign(scratch, text.toStdString());
        isAllowed = true;
        assign_(text.toStdString());
    } catch (const UsageError& error) {
        setValueFrom(shown_);
        refusal_->setText(isAllowed ? asSentence(error.what())
                                    : tr("This setting takes %1.")
                                          .arg(QString::fromStdString(setting_->allowedValues())));
        refusal_->show();
    }
}

} // namespace semblance::ui
