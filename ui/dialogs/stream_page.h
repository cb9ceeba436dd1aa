#pragma once

#include "core/samples/data_needs.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace quantscope {

/// The part of the data dialog for audio, constant inputs, carried state and .raw files.
class StreamPage : public QWidget {
    Q_OBJECT

public:
    StreamPage(const DataSpec& initial, bool hasSeveralInputs);

    /// Changes only what it has fields for, and resets what does not suit the kinds of sample. Throws if a field cannot
    /// be read.
    void applyTo(DataSpec& spec) const;
    /// Shows the fields for these, and hides itself if there are none.
    void setKinds(const DataKinds& kinds);
    bool fillsNoInput() const;
    bool cutsFrames() const;
    /// The constant inputs and the carried state.
    void showInputs(const DataSpec& spec);

private:
    QLineEdit* m_constants;
    QLineEdit* m_carried;
    QSpinBox* m_frame;
    QSpinBox* m_hop;
    QSpinBox* m_rate;
    QSpinBox* m_melBands;
    QCheckBox* m_rawIsNhwc;
    QFormLayout* m_form;
    bool m_hasSeveralInputs;
    DataKinds m_kinds;
};

} // namespace quantscope
