#include "core/analysis/snr.h"

#include <cmath>
#include <limits>

namespace quantscope {

double Snr::rank() const
{
    constexpr double infinity = std::numeric_limits<double>::infinity();
    if (state == State::Measured)
        return db;
    return state == State::ShapeDiffers || state == State::NotFinite ? -infinity : infinity;
}

std::string Snr::text() const
{
    switch (state) {
    case State::Measured:
        return phrase("{:.1f} dB", db);
    case State::Exact:
        return phrase("exact");
    case State::NoSignal:
        return phrase("no signal");
    case State::ShapeDiffers:
        return phrase("shape differs");
    case State::NotFinite:
        return phrase("NaN or infinite");
    case State::NotFloat:
        return phrase("not float");
    case State::NotComputed:
        return phrase("not computed");
    }
    return {};
}

void SnrMeter::add(const Tensor& reference, const Tensor& actual)
{
    if (reference.type() == ElementType::Undefined)
        m_wasSkipped = true;
    else if (reference.dims() != actual.dims())
        m_obstacle = Snr::State::ShapeDiffers;
    else if (!isFloat(reference.type()) || !isFloat(actual.type()))
        m_obstacle = m_obstacle.value_or(Snr::State::NotFloat);
    else
        add(reference.converted(ElementType::Float32).floats(), actual.converted(ElementType::Float32).floats());
}

void SnrMeter::add(std::span<const float> reference, std::span<const float> actual)
{
    double signal = 0;
    double error = 0;
    for (std::size_t index = 0; index < reference.size(); ++index) {
        const double expected = reference[index];
        if (std::isfinite(expected)) {
            signal += expected * expected;
            error += (actual[index] - expected) * (actual[index] - expected);
        }
    }
    m_signal += signal;
    m_error += error;
    m_hasValues = true;
}

Snr SnrMeter::result() const
{
    if (m_obstacle)
        return {*m_obstacle};
    if (m_wasSkipped && !m_hasValues)
        return {Snr::State::NotComputed};
    if (!std::isfinite(m_error))
        return {Snr::State::NotFinite};
    if (m_error == 0)
        return {Snr::State::Exact};
    if (m_signal == 0)
        return {Snr::State::NoSignal};
    return {Snr::State::Measured, 10 * std::log10(m_signal / m_error)};
}

} // namespace quantscope
