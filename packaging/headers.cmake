# The headers that are installed, below core/. All others are private. cmake/StageHeaders.cmake reads these lists.

# What new programs include.
set(facade_headers
    quantscope.h)

# What version 0.1.0 installed. Each keeps its path, its names and their meaning, so none may leave this list.
set(released_headers
    analysis/analysis.h analysis/comparison.h analysis/execution.h analysis/finding.h analysis/latency.h
    analysis/layers.h analysis/matching.h analysis/outputs.h analysis/probes.h analysis/referee.h analysis/reference.h
    analysis/rescaled_channels.h analysis/saturation.h analysis/selections.h analysis/sensitivity.h analysis/snr.h
    analysis/storage.h analysis/task_meter.h analysis/tensor_meter.h analysis/verdict.h analysis/workload.h
    base/binary.h base/contains.h base/digest.h base/error.h base/files.h base/id.h base/json.h base/language.h
    base/limits.h base/names.h base/parallel.h base/platform.h base/progress.h base/range.h base/text.h
    cache/disk_cache.h
    calibration/channels.h calibration/encoding.h calibration/encodings.h calibration/histogram.h
    calibration/orderless_sum.h calibration/ranges.h calibration/rounding.h calibration/statistics.h
    calibration/statistics_file.h
    export/lowering.h export/model_export.h export/packed_weights.h export/qdq_writer.h export/staged_model.h
    findings/diagnosis.h
    formats/check.h formats/entry.h formats/import.h formats/overrides.h formats/qdq_import.h formats/qualcomm_tools.h
    formats/tensor_choices.h
    graph/constants.h graph/element_type.h graph/extraction.h graph/graph.h graph/graph_digest.h graph/graph_editor.h
    graph/tensor.h graph/ties.h graph/traversal.h graph/unique_names.h
    layout/geometry.h layout/layout.h layout/modules.h
    onnx/onnx_file.h onnx/onnx_tools.h onnx/reconcile.h
    plan/data_flow.h plan/edits.h plan/explain.h plan/plan.h
    recipe/mode.h recipe/precision.h recipe/recipe.h recipe/search.h recipe/selector.h recipe/tensor_override.h
    repair/balancing.h repair/equalization.h repair/fit.h repair/layer_fitting.h repair/repairs.h repair/repairs_file.h
    repair/responses.h repair/study.h repair/wiring.h
    report/html_report.h
    runtime/kernels.h runtime/piece.h runtime/providers.h runtime/session.h
    samples/byte_source.h samples/labels.h samples/numpy_file.h samples/picture.h samples/preview.h samples/resize.h
    samples/sample_set.h
    simd/loops.h
    target/operators.h target/target.h
    tidy/model.h tidy/passes.h
    tuning/cost.h tuning/min_cut.h tuning/noise_map.h tuning/promotion.h tuning/tuner.h
    validation/fusion.h validation/stored_encodings.h validation/validator.h
    workflow/estimator.h workflow/handover.h workflow/previews.h workflow/project.h workflow/reporting.h
    workflow/result_cache.h workflow/verdict_text.h workflow/workbench.h)

# What those two lists include, and nothing else. Programs should not name these, since they may move.
set(supporting_headers
    analysis/assessment.h analysis/costs.h analysis/picture_comparison.h analysis/score.h
    base/budget.h base/diagnostic.h base/file_use.h base/file_watch.h base/message.h
    evaluate/latency.h
    methods/channel_groups.h methods/reconstruction.h methods/responses.h
    numeric/conditioning.h numeric/encoding.h numeric/mark.h numeric/mode.h numeric/number_format.h
    numeric/precision.h numeric/scheme.h
    ops/blocks.h ops/op_info.h ops/operators.h ops/stored_tensors.h ops/sum_order.h
    pipeline/jobs.h pipeline/model_file.h pipeline/pipeline.h
    plan/codes.h
    recipe/figure.h recipe/output_task.h
    runtime/lifetimes.h runtime/subgraph_session.h
    samples/boxes.h
    target/node_limits.h
    tasks/changes.h tasks/detections.h tasks/meaning.h tasks/shapes.h tasks/task_figures.h
    tidy/adaptation.h
    validation/kernels.h)
