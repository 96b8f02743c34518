#include "ui/pages/welcome/welcome_page.h"

#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

namespace semblance::ui {
namespace {

constexpr int welcomeWidth = 560;

QLabel* centred(QLabel* text) {
    text->setAlignment(Qt::AlignCenter);
    return text;
}

} // namespace

WelcomePage::WelcomePage(const Preferences& preferences) : recentSlot_(column({})) {
    QLabel* logo = centred(label());
    logo->setPixmap(applicationIcon().pixmap({96, 96}, devicePixelRatio()));
    QPushButton* choose = button(tr("Choose a folder…"), "primary");
    QPushButton* sample = button(tr("Try the sample photos"));
    sample->setObjectName("trySample");
    connect(choose, &QPushButton::clicked, this, &WelcomePage::folderDialogRequested);
    connect(sample, &QPushButton::clicked, this, &WelcomePage::sampleChosen);

    QWidget* zone = framed(
        column({logo, centred(paragraph(tr("Drop a photo folder here"), "title")),
                centred(
                    paragraph(tr("Semblance learns what your photos look like, and then finds them "
                                 "by a few words, or by any picture that you show it."),
                              "muted")),
                14, row({Stretch{}, choose, sample, Stretch{}}, 10), 14,
                centred(paragraph(tr("Your photos are only read. Nothing leaves this computer.")))},
               8, {48, 36, 48, 28}),
        "dropZone");
    zone->setFixedWidth(welcomeWidth);
    QPushButton* libraries = button(tr("Libraries and their disk space…"), "link");
    libraries->setObjectName("showLibraries");
    connect(libraries, &QPushButton::clicked, this, &WelcomePage::librariesRequested);
    setLayout(row(
        {Stretch{},
         column({Stretch{}, zone, recentSlot_, Stretch{}, row({Stretch{}, libraries, Stretch{}})},
                16),
         Stretch{}},
        0, {0, 12, 0, 12}));

    const auto refresh = [this, &preferences] { showRecent(preferences.recentFolders()); };
    connect(&preferences, &Preferences::changed, this, refresh);
    refresh();
}

void WelcomePage::showRecent(const std::vector<std::filesystem::path>& folders) {
    constexpr std::size_t shown = 5;
    QBoxLayout* entries = column({}, 0, {40, 0, 40, 0});
    if (!folders.empty()) {
        entries->addLayout(row({label(tr("Recent folders"), "caption")}, 0, {9, 0, 0, 4}));
    }
    for (const auto& folder : std::span(folders).first(std::min(shown, folders.size()))) {
        const QString text =
            fontMetrics().elidedText(toText(folder), Qt::ElideMiddle, welcomeWidth - 140);
        QPushButton* entry = button("  " + plainCaption(text), "entry");
        entry->setIcon(icon("folder"));
        connect(entry, &QPushButton::clicked, this,
                [this, folder] { Q_EMIT folderChosen(folder); });
        entries->addWidget(entry);
    }
    clearOut(*recentSlot_);
    recentSlot_->addWidget(framed(entries));
}

} // namespace semblance::ui
