#pragma once

#include "core/samples/sample_set.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace quantscope {

/// The part of the data dialog that few need: limits, separate samples to measure on, labels and random numbers.
class MeasuringPage : public QWidget {
    Q_OBJECT

public:
    MeasuringPage(const DataChoice& initial, const Path& modelFolder);

    /// Changes only what it has fields for.
    void applyTo(DataChoice& choice) const;
    bool isRandom() const;
    void setRandom(bool isRandom);

signals:
    void configurationToggled();

private:
    QSpinBox* m_limit;
    QLineEdit* m_evaluationPath;
    QSpinBox* m_evaluationLimit;
    QLineEdit* m_labelsPath;
    QCheckBox* m_readsConfiguration;
    QCheckBox* m_random;
};

/// For a file dialog.
QString filterOfSampleFiles();

} // namespace quantscope
