# Configures only if the system's own ONNX and ONNX Runtime are new enough. Used by packaging/dev.sh.
cmake_minimum_required(VERSION 3.25)
project(Probe LANGUAGES CXX)
include(../OnnxPackages.cmake)
