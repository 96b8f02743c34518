# scripts/bench moments FOLDER [SEED]: in videos made of one photo from each sub-folder, how often
# its name and the photo itself find the right video and second first.
folder=${1:?give a folder with a sub-folder of photos for each subject}
install_packages ffmpeg
build_targets semblance
"${PYTHON:-python3}" "$root/bench/moments.py" "$semblance" "$folder" "$scratch" "${2:-0}"
