#pragma once

#include "core/settings/settings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QToolButton>

namespace semblance::ui {

/// The controls of one Setting, made from its entry in the table.
class SettingRow : public QWidget {
    Q_OBJECT

public:
    /// Takes the new value as `--set` would. Throws UsageError to refuse it.
    using Assign = std::function<void(const std::string&)>;

    SettingRow(const Setting& setting, Assign assign);

    void setValueFrom(const Settings& settings);

private:
    [[nodiscard]] QWidget* makeEditor();
    [[nodiscard]] QLayout* makeListButtons();
    void showSliders();
    void propose(const QString& text);
    void propose(const Setting::Value& value);

    const Setting* setting_;
    Assign assign_;
    Settings shown_;
    /// The values that a slider snaps to.
    std::vector<double> stops_;
    QComboBox* choices_ = nullptr;
    QLineEdit* field_ = nullptr;
    QToolButton* reset_;
    QBoxLayout* sliderSlot_;
    std::vector<QSlider*> sliders_;
    QLabel* refusal_;
};

} // namespace semblance::ui
