/* The least that an SDL2 game does: the yardstick of BenchmarkCost. It shows one
 * 640x360 streaming texture 60 times a second and queues silence. */
#include <SDL.h>
#include <time.h>

enum { WIDTH = 640, HEIGHT = 360, FPS = 60, RATE = 48000, SECOND = 1000000000 };

static Uint32 pixels[WIDTH * HEIGHT];
static Sint16 silence[2 * RATE / FPS];

static void check(int ok) {
	if (!ok) {
		SDL_Log("%s", SDL_GetError());
		exit(1);
	}
}

int main(void) {
	check(SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO) == 0);
	SDL_Window *window = SDL_CreateWindow("empty", 0, 0, 2 * WIDTH, 2 * HEIGHT, SDL_WINDOW_BORDERLESS);
	check(window != NULL);
	SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, 0);
	check(renderer != NULL);
	SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, WIDTH, HEIGHT);
	check(texture != NULL);
	SDL_AudioSpec spec = {.freq = RATE, .format = AUDIO_S16SYS, .channels = 2, .samples = 512};
	SDL_AudioDeviceID speaker = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
	check(speaker != 0);
	SDL_PauseAudioDevice(speaker, 0);
	SDL_memset(pixels, 0x80, sizeof pixels);

	struct timespec due;
	clock_gettime(CLOCK_MONOTONIC, &due);
	while (!SDL_QuitRequested()) {
		SDL_UpdateTexture(texture, NULL, pixels, sizeof pixels / HEIGHT);
		SDL_RenderCopy(renderer, texture, NULL, NULL);
		SDL_RenderPresent(renderer);
		if (SDL_GetQueuedAudioSize(speaker) < 2 * sizeof silence) {
			SDL_QueueAudio(speaker, silence, sizeof silence);
		}
		due.tv_nsec += SECOND / FPS;
		due.tv_sec += due.tv_nsec / SECOND;
		due.tv_nsec %= SECOND;
		clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &due, NULL);
	}
	SDL_Quit();
	return 0;
}
