#pragma once

#include "ui/dialogs/hand_over_measurements.h"

#include <QTreeWidget>

namespace quantscope {

/// The figure of the model that each override format really gives.
class HandOverTable : public QTreeWidget {
    Q_OBJECT

public:
    /// `usual` has the options to measure each of overrideFormats() with.
    HandOverTable(const HandOverMeasurements& measurements, std::vector<OverrideOptions> usual);

    const std::vector<OverrideOptions>& files() const { return m_usual; }
    /// Emits nothing.
    void showFormat(int index);

signals:
    void formatChosen(int index);

private:
    void showResults();

    const HandOverMeasurements& m_measurements;
    std::vector<OverrideOptions> m_usual;
};

} // namespace quantscope
