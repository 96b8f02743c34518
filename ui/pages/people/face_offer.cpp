#include "ui/pages/people/face_offer.h"

#include "core/faces/face_finder.h"
#include "core/indexing/face_switch.h"
#include "core/networks/weights.h"
#include "ui/models/people_actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/theme.h"

namespace semblance::ui {

FaceOffer::FaceOffer(Workspace& workspace, Form form)
    : workspace_(&workspace),
      form_(form),
      detail_(paragraph({}, form == Form::Page ? "" : "caption")),
      failure_(paragraph({}, "warning")),
      bar_(new QProgressBar),
      accept_(button({}, "primary")),
      local_(button("I have the weights in a folder…", "link")),
      stop_(button("Stop")) {
    const QString suffix = form == Form::Page ? "" : "Again";
    setObjectName("faceOffer" + suffix);
    accept_->setObjectName("acceptFaces" + suffix);
    local_->setObjectName("facesFromFolder" + suffix);
    stop_->setObjectName("stopFaces" + suffix);
    bar_->setFixedWidth(200);
    bar_->setTextVisible(false);
    if (form == Form::Page) {
        setLayout(makePage(row({Stretch{}, bar_, stop_, accept_, Stretch{}}, 12)));
        setFocusPolicy(Qt::ClickFocus);
        setAccessibleName("The offer to find faces");
    } else {
        QLabel* title = paragraph("The weights that find faces are missing", "strong");
        withLook(this, "bar")
            ->setLayout(row(
                {Wide{framed(column({title, detail_, failure_}, 2))}, local_, bar_, stop_, accept_},
                10, {18, 10, 14, 10}));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    }

    connect(accept_, &QPushButton::clicked, this, [this] { turnOn(std::nullopt); });
    connect(local_, &QPushButton::clicked, this, [this] {
        askForFolder(*this, "The folder that holds the weights for faces",
                     std::bind_front(&FaceOffer::turnOn, this));
    });
    connect(stop_, &QPushButton::clicked, &obtaining_, &Task::stop);
    connect(&obtaining_, &Task::busyChanged, this, &FaceOffer::refresh);
    connect(&obtaining_, &Task::noticed, &workspace, &Workspace::message);
    connect(&obtaining_, &Task::failed, failure_, &QLabel::setText);
    connect(&obtaining_, &Task::progressed, this, [this](const Progress& progress) {
        progress_ = progress;
        refresh();
    });
    workspace.reportFailuresOf(estimating_);
    refresh();
}

QLayout* FaceOffer::makePage(QLayout* actions) {
    auto* emblem = new QToolButton;
    emblem->setIcon(icon("face"));
    emblem->setIconSize({56, 56});
    emblem->setFocusPolicy(Qt::NoFocus);
    emblem->setAttribute(Qt::WA_TransparentForMouseEvents);
    QLabel* title = paragraph("Name a face once, and find that person everywhere", "heading");
    QLabel* promise = paragraph("Semblance can gather the faces in your photos, person by person. "
                                "All of it stays on this computer, and it never guesses a name, an "
                                "age, a sex or an origin.",
                                "muted");
    for (QLabel* text : {title, promise, detail_, failure_}) {
        text->setAlignment(Qt::AlignCenter);
    }
    forget_ = button("Delete what is known of faces…", "link");
    forget_->setObjectName("forgetKeptFaces");
    connect(forget_, &QPushButton::clicked, this, &FaceOffer::forgetRequested);
    QWidget* text = framed(
        column({Stretch{}, row({Stretch{}, emblem, Stretch{}}), title, promise, detail_, failure_,
                4, actions, row({Stretch{}, local_, forget_, Stretch{}}), 40, Stretch{}},
               10));
    text->setMaximumWidth(540);
    return row({Wide{text}}, 0, {24, 24, 24, 24});
}

FaceOffer::Cost FaceOffer::costOf(const CollectionState& collection) {
    const Catalogue& catalogue = *collection.catalogue;
    Cost cost{facesNetwork().bytesToDownload(), catalogue.people->photosToGo()};
    if (!catalogue.people->areSought()) {
        const auto kept = storedFaces(*collection.library, catalogue, nullptr);
        cost.photos = std::ranges::count_if(catalogue.photos, [&](const Photo& photo) {
            return kept->find(photo.key.picture) == nullptr;
        });
        cost.knowsFaces = !kept->pictures.empty() ||
                          std::ranges::any_of(collection.picks->marks, [](const auto& marks) {
                              return !marks.second.corrections.faces.empty();
                          });
    }
    return cost;
}

void FaceOffer::estimate() {
    const CollectionState& shown = workspace_->session.shown();
    if (form_ == Form::Strip && shown.catalogue->people->photosToGo() == 0) {
        estimating_.stop();
        cost_.reset();
        refresh();
        return;
    }
    if (!shown.library || estimating_.busy()) {
        return;
    }
    const auto take = [this](const Cost& cost) {
        cost_ = cost;
        refresh();
    };
    estimating_.start(
        [shown, isMeasured = cost_ && cost_->secondsPerPhoto,
         early = estimating_.channel<Cost>(take), measures = form_ == Form::Page](Job&) {
            Cost cost = costOf(shown);
            if (measures) {
                if (!isMeasured) {
                    early(cost);
                }
                static const double measured = measureFaceSecondsPerPhoto();
                cost.secondsPerPhoto = measured;
            }
            return cost;
        },
        [this, take, catalogue = std::weak_ptr(shown.catalogue)](const Cost& cost) {
            take(cost);
            if (catalogue.lock() != workspace_->session.catalogue() &&
                parentWidget()->isVisible() && (form_ == Form::Strip || isVisible())) {
                estimate();
            }
        });
}

QString FaceOffer::costText() const {
    if (obtaining_.busy()) {
        const QString stage = QString::fromStdString(progress_.stage);
        return progress_.unit == Progress::Unit::Bytes
                   ? QString("%1, %2 of %3")
                         .arg(stage, bytesText(progress_.done), bytesText(progress_.total))
                   : stage + "…";
    }
    if (!cost_) {
        return " ";
    }
    const QString photos = counted(cost_->photos, "photo");
    const QString download =
        cost_->bytes > 0
            ? QString("It takes one download of %1 from github.com and huggingface.co.")
                  .arg(bytesText(cost_->bytes))
            : "Nothing has to be downloaded.";
    if (form_ == Form::Strip) {
        return QString("%1 cannot be looked at without them. %2").arg(photos, download);
    }
    if (cost_->photos == 0 && cost_->knowsFaces) {
        return download + "\nThe faces that were found before are still known.";
    }
    const QString time =
        cost_->secondsPerPhoto
            ? "about " + roughDuration(*cost_->secondsPerPhoto * static_cast<double>(cost_->photos))
            : "some time";
    return QString("%1\nLooking at %2 takes %3, in the background.").arg(download, photos, time);
}

void FaceOffer::turnOn(const std::optional<std::filesystem::path>& weights) {
    failure_->clear();
    triedFolder_ = weights.has_value();
    progress_ = {.stage = "Getting the weights"};
    obtaining_.start([weights](Job& job) { facesNetwork().obtain(weights, job); },
                     [this] {
                         isStoring_ = true;
                         workspace_->session.storeAndUpdate(
                             [](Collection& collection, Job&) { turnFaces(collection, true); });
                         PeopleActions(*workspace_).afterEdits(this, [this] {
                             isStoring_ = false;
                             estimating_.stop();
                             if (cost_) {
                                 cost_->bytes = 0;
                             }
                             refresh();
                         });
                     });
}

void FaceOffer::refresh() {
    constexpr int steps = 1000;
    const bool busy = obtaining_.busy();
    const bool lacksWeights = cost_ && cost_->bytes > 0;
    const bool failed = !failure_->text().isEmpty();
    const char* wish = form_ == Form::Page ? "Find faces" : "Download";
    detail_->setText(costText());
    failure_->setVisible(failed);
    accept_->setText(failed && !triedFolder_ ? "Try again" : wish);
    accept_->setVisible(!busy);
    accept_->setEnabled(cost_ && !isStoring_);
    local_->setVisible(!busy && (lacksWeights || failed));
    stop_->setVisible(busy);
    bar_->setVisible(busy);
    bar_->setMaximum(steps);
    bar_->setValue(
        static_cast<int>(steps * progress_.done / std::max<std::int64_t>(1, progress_.total)));
    if (form_ == Form::Page) {
        forget_->setVisible(!busy && cost_ && cost_->knowsFaces);
    } else {
        setVisible(lacksWeights);
    }
}

} // namespace semblance::ui
