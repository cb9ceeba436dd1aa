#include "ui/dialogs/override_dialog.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "ui/base/fonts.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/dialogs/dialog_frame.h"
#include "ui/dialogs/notice_box.h"
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace quantscope {

namespace {

/// The entries of the list of scales, in order.
enum class Scales { Automatic, PerTensor, PerChannel, PerBlock };

/// The first entry of such a list is "automatic".
std::optional<bool> flagOf(const QComboBox& box)
{
    return box.currentIndex() == 0 ? std::nullopt : std::optional(box.currentIndex() == 1);
}

void showFlag(QComboBox& box, std::optional<bool> flag)
{
    box.setCurrentIndex(flag ? 2 - static_cast<int>(*flag) : 0);
}

std::vector<double> numbersOf(const QLineEdit& field)
{
    return field.text().trimmed().isEmpty() ? std::vector<double>() : parseNumbers(field.text().toStdString());
}

} // namespace

OverrideDialog::OverrideDialog(const QString& tensor, bool isConstant, const TensorOverride& initial, QWidget* parent)
    : QDialog(parent), m_type(named(new QComboBox, "overrideType", tr("Type"))),
      m_symmetry(named(new QComboBox, "overrideSymmetry", tr("Symmetry"))),
      m_scales(named(new QComboBox, "overrideScales", tr("Scales"))),
      m_axis(named(new QSpinBox, "overrideAxis", tr("Axis"))),
      m_blockSize(named(new QSpinBox, "overrideBlock", tr("Block size"))),
      m_reduction(named(new QComboBox, "overrideReduction", tr("Integer range"))),
      m_lows(named(new QLineEdit, "overrideMin", tr("Minimum"))),
      m_highs(named(new QLineEdit, "overrideMax", tr("Maximum"))),
      m_scaleValues(named(new QLineEdit, "overrideScale", tr("Scale"))),
      m_zeroPoints(named(new QLineEdit, "overrideZeroPoint", tr("Zero point"))),
      m_isForFolded(named(new QCheckBox(tr("These numbers are for the weight with its BatchNorm folded in")),
                          "overrideFolded", tr("Folded"))),
      m_problem(new NoticeBox("overrideProblem")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Reset))
{
    setWindowTitle(tr("Override"));
    setMinimumWidth(scaled(480));
    m_type->addItems({tr("automatic"), "uint8", "int8", "uint16", "int16"});
    if (isConstant)
        m_type->addItems({"uint4", "int4"});
    m_symmetry->addItems({tr("automatic"), tr("symmetric"), tr("asymmetric")});
    m_scales->addItems(
        {tr("automatic"), tr("one for the tensor"), tr("one for each channel"), tr("one for each block")});
    m_reduction->addItems(
        {tr("automatic"), tr("half of the type's, so that no CPU overflows"), tr("all of the type's")});
    m_axis->setRange(-8, 8);
    m_blockSize->setRange(1, 65536);

    QVBoxLayout* body = frameDialog(
        *this, tr("Choose how this tensor is rounded"),
        tr("What you set here replaces Quantscope's own choice for the tensor %1. All else stays automatic.")
            .arg(tensor),
        *m_buttons, tr("Set the Override"));
    auto* form = new QFormLayout;
    form->setSpacing(8);
    body->addLayout(form);
    body->addWidget(m_problem);
    body->addStretch();
    for (QWidget* field : std::initializer_list<QWidget*>{m_type, m_symmetry, m_scales, m_axis, m_blockSize,
                                                          m_reduction, m_lows, m_highs, m_scaleValues, m_zeroPoints})
        form->addRow(field->accessibleName(), field);
    for (QWidget* field : std::initializer_list<QWidget*>{m_scales, m_axis, m_blockSize, m_reduction})
        form->setRowVisible(field, isConstant);
    form->addRow(m_isForFolded);
    form->setRowVisible(m_isForFolded, isConstant);
    connect(m_isForFolded, &QCheckBox::toggled, this, &OverrideDialog::check);

    for (QLineEdit* field : {m_lows, m_highs, m_scaleValues, m_zeroPoints}) {
        field->setMaxLength(std::numeric_limits<int>::max());
        field->setPlaceholderText(isConstant ? tr("automatic; one number, or one for each scale") : tr("automatic"));
        connect(field, &QLineEdit::textChanged, this, &OverrideDialog::check);
    }
    for (QComboBox* box : {m_type, m_symmetry, m_scales, m_reduction})
        connect(box, &QComboBox::currentIndexChanged, this, &OverrideDialog::check);

    connect(m_buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this, [this] { showOverride({}); });
    showOverride(initial);
}

void OverrideDialog::showOverride(const TensorOverride& given)
{
    m_type->setCurrentIndex(given.type ? std::max(m_type->findText(toQt(nameOf(*given.type))), 0) : 0);
    showFlag(*m_symmetry, given.isSymmetric);
    m_isForFolded->setChecked(given.isForFolded);
    showFlag(*m_reduction, given.reducesRange);
    Scales scales = given.isPerTensor ? Scales::PerTensor : Scales::Automatic;
    if (given.axis || given.blockSize > 0)
        scales = given.blockSize > 0 ? Scales::PerBlock : Scales::PerChannel;
    m_scales->setCurrentIndex(static_cast<int>(scales));
    m_axis->setValue(static_cast<int>(given.axis.value_or(0)));
    m_blockSize->setValue(given.blockSize > 0 ? static_cast<int>(given.blockSize) : 32);
    m_lows->setText(toQt(formatNumbers(given.lows)));
    m_highs->setText(toQt(formatNumbers(given.highs)));
    m_scaleValues->setText(toQt(formatNumbers(given.scales)));
    m_zeroPoints->setText(toQt(formatNumbers(given.zeroPoints)));
    check();
}

std::optional<TensorOverride> OverrideDialog::choice() const
{
    const auto scales = static_cast<Scales>(m_scales->currentIndex());
    TensorOverride given{.isSymmetric = flagOf(*m_symmetry),
                         .blockSize = scales == Scales::PerBlock ? m_blockSize->value() : 0,
                         .isPerTensor = scales == Scales::PerTensor,
                         .reducesRange = flagOf(*m_reduction),
                         .lows = numbersOf(*m_lows),
                         .highs = numbersOf(*m_highs),
                         .scales = numbersOf(*m_scaleValues),
                         .zeroPoints = numbersOf(*m_zeroPoints),
                         .isForFolded = m_isForFolded->isChecked()};
    if (m_type->currentIndex() > 0)
        given.type = parseElementType(m_type->currentText().toStdString());
    if (scales >= Scales::PerChannel)
        given.axis = m_axis->value();
    if (given == TensorOverride())
        return std::nullopt;
    given.check();
    return given;
}

void OverrideDialog::check()
{
    const auto scales = static_cast<Scales>(m_scales->currentIndex());
    m_axis->setEnabled(scales >= Scales::PerChannel);
    m_blockSize->setEnabled(scales == Scales::PerBlock);
    QString problem;
    try {
        choice();
    } catch (const Error& error) {
        problem = describeFailure(error);
    }
    m_problem->setNotice(NoticeBox::Kind::Problem, problem);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
}

} // namespace quantscope
